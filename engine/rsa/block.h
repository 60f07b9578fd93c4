#pragma once

#include "rsa/private_key.h"

// The RSA operations on padded blocks of the key's size, which the paddings share.
namespace coprime::rsa {

/// Both throw BadKey if the key is too short for new work.
Bytes encryptBlock(const PublicKey &key, ByteView block);
Bytes signBlock(const PrivateKey &key, ByteView block);

/// Both give nothing if the input has another length or is not below the modulus, which anyone can see.
std::optional<SecretBytes> decryptBlock(const PrivateKey &key, ByteView ciphertext);
std::optional<SecretBytes> signedBlock(const PublicKey &key, ByteView signature);

/// Throws Usage unless a block of `size` bytes holds that much content and padding.
void requireRoom(std::size_t size, std::size_t content, std::size_t padding);

} // namespace coprime::rsa
