#include "rsa/pss.h"

#include "base/random.h"
#include "rsa/block.h"

namespace coprime::rsa {
namespace {

/// The encoded message has one bit fewer than the key, and so at times one byte fewer.
std::size_t encodedSize(std::size_t bits)
{
    return bignum::divideUp(bits - 1, 8);
}

void clearUnusedBits(MutableBytes encoded, std::size_t bits)
{
    encoded[0] &= 0xFFU >> (8 * encodedSize(bits) - (bits - 1));
}

} // namespace

Bytes encodePss(std::size_t bits, ByteView digest, ByteView salt, const PssParameters &parameters)
{
    requireDigest(parameters.hash, digest);
    requireRoom(encodedSize(bits), salt.size(), digest.size() + 2);
    const SecretBytes hash = secretDigest(parameters.hash, {std::array<std::uint8_t, 8>{}, digest, salt});

    Bytes block(bignum::divideUp(bits, 8));
    const MutableBytes encoded = MutableBytes(block).last(encodedSize(bits));
    const MutableBytes data = encoded.first(encoded.size() - hash.size() - 1);
    data[data.size() - salt.size() - 1] = 1;
    std::ranges::copy(salt, data.last(salt.size()).begin());
    applyMask(parameters.maskHash, hash, data);
    clearUnusedBits(data, bits);
    std::ranges::copy(hash, encoded.subspan(data.size()).begin());
    encoded.back() = 0xBC;
    return block;
}

Bytes signPss(const PrivateKey &key, ByteView digest, const PssParameters &parameters)
{
    const PublicKey &publicKey = key.publicKey();
    const std::size_t saltLength = parameters.saltLength.value_or(hashSize(parameters.hash));
    publicKey.requireSafeLength();
    requireRoom(publicKey.size(), saltLength, 0);
    return signBlock(key, encodePss(publicKey.bits(), digest, randomBytes(saltLength), parameters));
}

bool verifyPss(const PublicKey &key, ByteView digest, ByteView signature, const PssParameters &parameters)
{
    const std::optional<SecretBytes> block = signedBlock(key, signature);
    if (!block || digest.size() != hashSize(parameters.hash) || encodedSize(key.bits()) < digest.size() + 2)
        return false;

    // Only the salt is read from the block. The rest must be what encoding with that salt gives.
    const ByteView encoded = ByteView(*block).last(encodedSize(key.bits()));
    Bytes data = toBytes(encoded.first(encoded.size() - digest.size() - 1));
    applyMask(parameters.maskHash, encoded.subspan(data.size(), digest.size()), data);
    clearUnusedBits(data, key.bits());
    const auto separator = std::ranges::find_if(data, [](std::uint8_t byte) { return byte != 0; });
    if (separator == data.end())
        return false;
    const ByteView salt(separator + 1, data.end());
    return salt.size() == parameters.saltLength.value_or(salt.size()) &&
           std::ranges::equal(*block, encodePss(key.bits(), digest, salt, parameters));
}

} // namespace coprime::rsa
