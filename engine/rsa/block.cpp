#include "rsa/block.h"

#include "base/error.h"
#include "base/translate.h"

namespace coprime::rsa {
namespace {

Bytes published(const Natural &x, const PublicKey &key)
{
    Bytes bytes = toBytes(x.toBytes(key.size()));
    declassify(std::span(bytes)); // Ciphertexts and signatures are sent to others.
    return bytes;
}

} // namespace

Bytes encryptBlock(const PublicKey &key, ByteView block)
{
    key.requireSafeLength();
    return published(key.apply(Natural::fromBytes(block)), key);
}

Bytes signBlock(const PrivateKey &key, ByteView block)
{
    key.publicKey().requireSafeLength();
    return published(key.apply(Natural::fromBytes(block)), key.publicKey());
}

std::optional<SecretBytes> decryptBlock(const PrivateKey &key, ByteView ciphertext)
{
    const std::optional<Natural> x = key.publicKey().representative(ciphertext);
    if (!x)
        return std::nullopt;
    return key.apply(*x).toBytes(ciphertext.size());
}

std::optional<SecretBytes> signedBlock(const PublicKey &key, ByteView signature)
{
    const std::optional<Natural> x = key.representative(signature);
    if (!x)
        return std::nullopt;
    return key.apply(*x).toBytes(signature.size());
}

void requireRoom(std::size_t size, std::size_t content, std::size_t padding)
{
    if (padding > size || content > size - padding)
        throw Error(ErrorCode::Usage,
                    translate("Tr", "The RSA key is too short for this message and its padding."));
}

} // namespace coprime::rsa
