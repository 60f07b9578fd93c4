#pragma once

#include "rsa/hash.h"
#include "rsa/private_key.h"

// RSASSA-PSS (RFC 8017, 8.1).
namespace coprime::rsa {

struct PssParameters {
    Hash hash = Hash::Sha256;
    Hash maskHash = Hash::Sha256;
    /// If absent: the hash's size when signing, and any length when verifying.
    std::optional<std::size_t> saltLength{};
};

/// Throws BadKey for a key under 2048 bits, and Usage if the digest or the salt has a wrong length.
Bytes signPss(const PrivateKey &key, ByteView digest, const PssParameters &parameters);
bool verifyPss(const PublicKey &key, ByteView digest, ByteView signature, const PssParameters &parameters);

/// The padded block for a key of `bits` bits and a given salt.
Bytes encodePss(std::size_t bits, ByteView digest, ByteView salt, const PssParameters &parameters);

} // namespace coprime::rsa
