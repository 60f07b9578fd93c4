#pragma once

#include "pki/crl.h"
#include "pki/request.h"
#include "pki/stored_key.h"

namespace coprime::pki {

/// The limit for a key, certificate, CRL or detached signature file.
constexpr std::size_t largestKeyFile = 16 << 20;

/// Whatever a PEM or DER file holds, told by content, each kind in the file's order.
struct KeyFile {
    std::vector<StoredKey> privateKeys;
    std::vector<PublicKey> publicKeys;
    Certificates certificates;
    std::vector<Crl> crls;
    std::vector<Request> requests;

    /// Empty for a file of another kind. Fails on a damaged block, on a private key of a kind that
    /// Coprime does not use, and if a public key comes with certificates that are not for it.
    static KeyFile read(ByteView content);
    bool isEmpty() const;
};

Bytes toPem(const PublicKey &key);
Bytes toPem(const Certificates &certificates);
Bytes toPem(const Crl &crl);
/// The form that people hand out, as in ~/.rsapublic: the key, then its certificates.
Bytes toPem(const PublicKey &key, const Certificates &certificates);

} // namespace coprime::pki
