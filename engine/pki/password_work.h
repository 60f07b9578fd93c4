// What the formats that protect a key with a password share. Private to this folder.
#pragma once

#include "pki/openssl.h"

namespace coprime::pki {

using KeyInfoHandle = Handle<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free>;

/// A library context that also has the old ciphers of key files, such as RC2 and DES, where they are
/// installed.
OSSL_LIB_CTX *passwordContext();

/// libcrypto tells an empty password from a null one.
const char *asCString(ByteView password);

/// Fail with OverLimit past 10 million rounds, or past what scrypt does at 2^22 with age's block size.
/// They return the work as a share of that limit.
double checkPasswordWork(const X509_ALGOR *protection);
double checkPasswordWork(const ASN1_INTEGER *rounds);
[[noreturn]] void failTooMuchWork();

/// Follows a decryption that failed. Returns only if a wrong password can be the cause.
void failUnlessWrongPassword();
[[noreturn]] void failUnknownProtection();

} // namespace coprime::pki
