// The limit on how much work a key file may ask for before its password is known to be right.
// Private to this folder.
#pragma once

#include "pki/openssl.h"

namespace coprime::pki {

/// Fails with OverLimit past 10 million rounds, or past what scrypt does at 2^22 with age's block size.
void checkPasswordWork(const X509_ALGOR *protection);

[[noreturn]] void failUnknownProtection();

} // namespace coprime::pki
