#pragma once

#include "base/secret.h"

#include <initializer_list>

// What the paddings need from libcrypto. The arithmetic uses none of it.
namespace coprime::rsa {

enum class Hash { Sha1, Sha224, Sha256, Sha384, Sha512 };

std::size_t hashSize(Hash hash);
Bytes digest(Hash hash, ByteView message);
/// The digest of the parts, one after another.
SecretBytes secretDigest(Hash hash, std::initializer_list<ByteView> parts);
SecretBytes hmacSha256(ByteView key, ByteView message);

/// XORs the target with MGF1 of the seed (RFC 8017, B.2.1).
void applyMask(Hash hash, ByteView seed, MutableBytes target);

/// Throws Usage unless the digest has the hash's size.
void requireDigest(Hash hash, ByteView digest);

} // namespace coprime::rsa
