// PKCS #12 (RFC 7292): the .p12 and .pfx files of mail programs, phones and employers.
#pragma once

#include "pki/issue.h"

namespace coprime::pki {

bool isPkcs12(ByteView der);

/// The DER of every private key (as plain PKCS #8), certificate and CRL in it, in order. Nothing if the
/// password is wrong; any other cause throws.
std::optional<std::vector<SecretBytes>> openPkcs12(ByteView der, ByteView password);

enum class Pkcs12Cipher {
    Compatible, ///< 3DES and a SHA-1 MAC, which every program imports.
    Modern,     ///< AES-256 and SHA-256, which gpgsm 2.2 and older Apple devices reject.
};

Bytes makePkcs12(const std::vector<Credentials> &keys, ByteView password, Pkcs12Cipher cipher);

} // namespace coprime::pki
