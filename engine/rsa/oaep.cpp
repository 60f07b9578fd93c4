#include "rsa/oaep.h"

#include "base/random.h"
#include "rsa/block.h"

namespace coprime::rsa {

SecretBytes encodeOaep(std::size_t size, ByteView message, ByteView seed, const OaepParameters &parameters)
{
    requireRoom(size, message.size(), 2 * seed.size() + 2);
    SecretBytes block(size);
    const MutableBytes maskedSeed = MutableBytes(block).subspan(1, seed.size());
    const MutableBytes data = MutableBytes(block).subspan(1 + seed.size());
    std::ranges::copy(seed, maskedSeed.begin());
    std::ranges::copy(digest(parameters.hash, parameters.label), data.begin());
    data[data.size() - message.size() - 1] = 1;
    std::ranges::copy(message, data.last(message.size()).begin());
    applyMask(parameters.maskHash, seed, data);
    applyMask(parameters.maskHash, data, maskedSeed);
    return block;
}

Bytes encryptOaep(const PublicKey &key, ByteView message, const OaepParameters &parameters)
{
    key.requireSafeLength();
    return encryptBlock(key,
                        encodeOaep(key.size(), message, randomBytes(hashSize(parameters.hash)), parameters));
}

std::optional<SecretBytes> decryptOaep(const PrivateKey &key, ByteView ciphertext,
                                       const OaepParameters &parameters)
{
    using Flag = Mask<std::size_t>;
    const Bytes labelHash = digest(parameters.hash, parameters.label);
    if (ciphertext.size() < 2 * labelHash.size() + 2)
        return std::nullopt;
    std::optional<SecretBytes> block = decryptBlock(key, ciphertext);
    if (!block)
        return std::nullopt;
    const MutableBytes seed = MutableBytes(*block).subspan(1, labelHash.size());
    const MutableBytes data = MutableBytes(*block).subspan(1 + labelHash.size());
    applyMask(parameters.maskHash, data, seed);
    applyMask(parameters.maskHash, seed, data);

    Flag valid = Flag::isZero(block->front());
    for (std::size_t i = 0; i < labelHash.size(); ++i)
        valid &= Flag::isEqual(data[i], labelHash[i]);
    Flag inPadding = Flag::yes();
    std::size_t start = 0;
    for (std::size_t i = labelHash.size(); i < data.size(); ++i) {
        const Flag isSeparator = inPadding & ~Flag::isZero(data[i]);
        valid &= ~isSeparator | Flag::isEqual(data[i], 1);
        start |= isSeparator.keep(barrier(i + 1));
        inPadding &= ~isSeparator;
    }
    // OAEP is safe with one public verdict. Only the maker of a valid ciphertext chose its length.
    if (!(valid & ~inPadding).declassify())
        return std::nullopt;
    return toSecret(data.subspan(declassified(start)));
}

} // namespace coprime::rsa
