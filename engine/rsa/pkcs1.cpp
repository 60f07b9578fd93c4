#include "rsa/pkcs1.h"

#include "base/error.h"
#include "base/random.h"
#include "base/translate.h"
#include "rsa/block.h"

#include <bit>

namespace coprime::rsa {
namespace {

using SizeMask = Mask<std::size_t>;

/// Two bytes of type, eight of padding and a separator.
constexpr std::size_t minOverhead = 11;

/// The DER DigestInfo (RFC 8017, 9.2, note 1).
Bytes digestInfo(Hash hash, ByteView digest)
{
    const auto sha2 = [](std::uint8_t last) { return Bytes{0x60, 0x86, 0x48, 1, 0x65, 3, 4, 2, last}; };
    const std::array identifiers{Bytes{0x2B, 0x0E, 3, 2, 0x1A}, sha2(4), sha2(1), sha2(2), sha2(3)};
    const Bytes &identifier = identifiers.at(static_cast<std::size_t>(hash));
    const auto byte = [](std::size_t length) { return static_cast<std::uint8_t>(length); };

    Bytes info{0x30, byte(identifier.size() + digest.size() + 8),
               0x30, byte(identifier.size() + 4),
               0x06, byte(identifier.size())};
    append(info, identifier);
    append(info, Bytes{0x05, 0, 0x04, byte(digest.size())});
    append(info, digest);
    return info;
}

SecretBytes paddedBlock(std::uint8_t type, ByteView padding, ByteView content)
{
    SecretBytes block(padding.size() + content.size() + 3);
    block[1] = type;
    std::ranges::copy(padding, MutableBytes(block).subspan(2).begin());
    std::ranges::copy(content, MutableBytes(block).last(content.size()).begin());
    return block;
}

SecretBytes signatureBlock(std::size_t size, ByteView info)
{
    return paddedBlock(1, Bytes(size - info.size() - 3, 0xFF), info);
}

/// The guidance's pseudo-random function.
SecretBytes rejectionBytes(ByteView key, std::string_view label, std::size_t length)
{
    const auto twoBytes = [](std::size_t value) {
        return Bytes{static_cast<std::uint8_t>(value >> 8U), static_cast<std::uint8_t>(value)};
    };
    SecretBytes output;
    for (std::size_t counter = 0; output.size() < length; ++counter) {
        Bytes input = twoBytes(counter);
        append(input, asBytes(label));
        append(input, twoBytes(8 * length));
        append(output, hmacSha256(key, input));
    }
    output.resize(length);
    return output;
}

/// The last of 128 pseudo-random lengths that a message in such a block could have.
std::size_t rejectionLength(ByteView key, std::size_t size)
{
    const std::size_t bound = size - minOverhead + 1;
    const std::size_t usedBits = std::bit_ceil(bound + 1) - 1;
    const SecretBytes candidates = rejectionBytes(key, "length", 256);
    std::size_t length = 0;
    for (std::size_t i = 0; i < candidates.size(); i += 2) {
        const std::size_t candidate = (std::size_t{candidates[i]} << 8U | candidates[i + 1]) & usedBits;
        length = SizeMask::isLess(candidate, bound).select(candidate, length);
    }
    return length;
}

} // namespace

Bytes signPkcs1(const PrivateKey &key, Hash hash, ByteView digest)
{
    key.publicKey().requireSafeLength();
    requireDigest(hash, digest);
    return signBlock(key, signatureBlock(key.publicKey().size(), digestInfo(hash, digest)));
}

bool verifyPkcs1(const PublicKey &key, Hash hash, ByteView digest, ByteView signature)
{
    if (digest.size() != hashSize(hash))
        return false;
    const Bytes info = digestInfo(hash, digest);
    return info.size() + minOverhead <= key.size() &&
           signedBlock(key, signature) == signatureBlock(key.size(), info);
}

SecretBytes encodePkcs1(ByteView message, ByteView padding)
{
    return paddedBlock(2, padding, message);
}

Bytes encryptPkcs1(const PublicKey &key, ByteView message)
{
    key.requireSafeLength();
    requireRoom(key.size(), message.size(), minOverhead);
    SecretBytes padding = randomBytes(key.size() - message.size() - 3);
    for (std::uint8_t &byte : padding) {
        while (byte == 0)
            fillRandom({&byte, 1});
    }
    return encryptBlock(key, encodePkcs1(message, padding));
}

SecretBytes decryptPkcs1(const PrivateKey &key, ByteView ciphertext)
{
    std::optional<SecretBytes> decrypted = decryptBlock(key, ciphertext);
    if (!decrypted)
        throw Error(ErrorCode::Damaged, translate("Tr", "The encrypted data does not fit this RSA key."));
    SecretBytes &block = *decrypted;
    const std::size_t size = block.size();
    const SecretBytes rejectionKey =
        hmacSha256(secretDigest(Hash::Sha256, {key.numbers().d.toBytes(size)}), ciphertext);
    const SecretBytes substitute = rejectionBytes(rejectionKey, "message", size);

    SizeMask inPadding = SizeMask::yes();
    std::size_t start = 0;
    for (std::size_t i = 2; i < size; ++i) {
        const SizeMask isSeparator = inPadding & SizeMask::isZero(block[i]);
        start |= isSeparator.keep(barrier(i + 1));
        inPadding &= ~isSeparator;
    }
    const SizeMask valid =
        SizeMask::isZero(block[0]) & SizeMask::isEqual(block[1], 2) & ~SizeMask::isLess(start, minOverhead);
    for (std::size_t i = 0; i < size; ++i)
        block[i] = static_cast<std::uint8_t>(valid.select(block[i], substitute[i]));
    // A substitute's length looks like a real one, so the length does not tell which was chosen.
    const std::size_t length = declassified(valid.select(size - start, rejectionLength(rejectionKey, size)));
    return toSecret(ByteView(block).last(length));
}

} // namespace coprime::rsa
