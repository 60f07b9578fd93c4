#pragma once

#include "rsa/hash.h"
#include "rsa/private_key.h"

// The PKCS #1 v1.5 schemes (RFC 8017, 7.2 and 8.2).
namespace coprime::rsa {

/// Throws BadKey for a key under 2048 bits, and Usage if the digest has a wrong length.
Bytes signPkcs1(const PrivateKey &key, Hash hash, ByteView digest);
bool verifyPkcs1(const PublicKey &key, Hash hash, ByteView digest, ByteView signature);

/// Throws BadKey for a key under 2048 bits, and Usage if the message is too long.
Bytes encryptPkcs1(const PublicKey &key, ByteView message);
/// With implicit rejection (draft-irtf-cfrg-rsa-guidance): bad padding gives a message that is derived from
/// the key and the ciphertext, and nothing tells the two cases apart. Throws Damaged only for what anyone
/// can see: a ciphertext of another length, or one that is not below the modulus.
SecretBytes decryptPkcs1(const PrivateKey &key, ByteView ciphertext);

/// The block that encrypts a message with given padding: eight bytes or more, none of them zero.
SecretBytes encodePkcs1(ByteView message, ByteView padding);

} // namespace coprime::rsa
