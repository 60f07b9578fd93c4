#pragma once

#include "pki/crl.h"
#include "pki/openssh_key.h"
#include "pki/request.h"

#include <functional>

namespace coprime::pki {

/// The limit for a key, certificate, CRL or detached signature file.
constexpr std::size_t largestKeyFile = 16 << 20;

/// Tries passwords until `opens` accepts one, or else throws.
using PasswordFinder = std::function<void(const std::function<bool(ByteView)> &opens)>;

/// PKCS #8 under a label of its own, so that no program takes it for a key to use.
constexpr std::string_view legacyKeyLabel = "COPRIME 2003 KEY";

/// Whatever a PEM or DER file holds, told by content, each kind in the file's order.
struct KeyFile {
    std::vector<StoredKey> privateKeys;
    std::vector<StoredKey> legacyKeys; ///< Of the 2003 RSA tool.
    std::vector<Ed25519PrivateKey> ed25519Keys;
    std::vector<PublicKey> publicKeys;
    Certificates certificates;
    std::vector<Crl> crls;
    std::vector<Request> requests;
    std::vector<PemBlock> records; ///< The other blocks whose label starts with COPRIME.
    /// What only unlock() looks into.
    std::vector<SecretBytes> pkcs12Files;
    std::vector<OpenSshKey> openSshKeys;

    /// Empty for a file of another kind. Fails on a damaged block, on a private key of a kind that
    /// Coprime does not use, and if a public key comes with certificates that are not for it.
    static KeyFile read(ByteView content);
    /// Unpacks the containers and takes the password off every key. Returns whether that took a password.
    bool unlock(const PasswordFinder &findPassword);

    bool holdsSecrets() const;
    bool isEmpty() const;
};

Bytes toPem(const PublicKey &key);
Bytes toPem(const Certificates &certificates);
Bytes toPem(const Crl &crl);
/// The form that people hand out, as in ~/.rsapublic: the key, then its certificates.
Bytes toPem(const PublicKey &key, const Certificates &certificates);

} // namespace coprime::pki
