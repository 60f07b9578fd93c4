#pragma once

#include "rsa/hash.h"
#include "rsa/private_key.h"

// RSAES-OAEP (RFC 8017, 7.1).
namespace coprime::rsa {

struct OaepParameters {
    Hash hash = Hash::Sha256;
    Hash maskHash = Hash::Sha256;
    Bytes label{};
};

/// Throws BadKey for a key under 2048 bits, and Usage if the message is too long.
Bytes encryptOaep(const PublicKey &key, ByteView message, const OaepParameters &parameters);
/// Nothing if the ciphertext is not for this key and label. No fault in the padding can be told from another.
std::optional<SecretBytes> decryptOaep(const PrivateKey &key, ByteView ciphertext,
                                       const OaepParameters &parameters);

/// The padded block of `size` bytes for a given seed, which has the hash's size.
SecretBytes encodeOaep(std::size_t size, ByteView message, ByteView seed, const OaepParameters &parameters);

} // namespace coprime::rsa
