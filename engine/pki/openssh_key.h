#pragma once

#include "pki/public_key.h"
#include "pki/stored_key.h"

#include <variant>

namespace coprime::pki {

struct Ed25519PrivateKey {
    SecretBytes seed;
    PublicKey publicKey;
};

/// A private key in OpenSSH's own format (its PROTOCOL.key), which libcrypto does not read.
class OpenSshKey {
public:
    static constexpr std::string_view label = "OPENSSH PRIVATE KEY";

    /// Fails if it is damaged, over the limit on password work, or neither RSA nor Ed25519.
    explicit OpenSshKey(SecretBytes container);

    bool isProtected() const { return m_isProtected; }
    /// The same key without its passphrase, by way of ssh-keygen. Nothing if the passphrase is wrong.
    std::optional<OpenSshKey> decrypted(ByteView passphrase) const;
    /// Of a key that is not protected.
    std::variant<StoredKey, Ed25519PrivateKey> key() const;

private:
    SecretBytes m_container;
    bool m_isProtected = false;
    std::size_t m_privateStart = 0;
};

} // namespace coprime::pki
