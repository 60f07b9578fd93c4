#include "age/encoding.h"

#include <QByteArray>

#include <array>

namespace coprime::age {
namespace {

constexpr std::string_view bech32Digits = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
constexpr std::size_t checksumDigits = 6;

std::uint32_t bech32Remainder(std::string_view prefix, ByteView digits)
{
    constexpr std::array<std::uint32_t, 5> generator{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd,
                                                     0x2a1462b3};
    std::uint32_t remainder = 1;
    const auto feed = [&](std::uint32_t digit) {
        const std::uint32_t top = remainder >> 25;
        remainder = (remainder & 0x1ffffff) << 5 ^ digit;
        for (unsigned bit = 0; bit < generator.size(); ++bit)
            remainder ^= generator[bit] & (0 - (top >> bit & 1));
    };
    for (const std::uint8_t letter : asBytes(prefix))
        feed(letter >> 5);
    feed(0);
    for (const std::uint8_t letter : asBytes(prefix))
        feed(letter & 31);
    for (const std::uint8_t digit : digits)
        feed(digit);
    return remainder;
}

/// Cuts groups of `from` bits into groups of `to` bits, and pads the last with zeros.
SecretBytes regroupBits(ByteView groups, unsigned from, unsigned to)
{
    SecretBytes result((groups.size() * from + to - 1) / to);
    for (std::size_t bit = 0; bit < groups.size() * from; ++bit)
        result[bit / to] |= (groups[bit / from] >> (from - 1 - bit % from) & 1) << (to - 1 - bit % to);
    return result;
}

/// The digit's value plus one, or zero for any other character.
std::uint8_t bech32Rank(char character)
{
    const unsigned code = static_cast<std::uint8_t>(character);
    const unsigned lower = code | (code & 0x40) >> 1;
    unsigned rank = 0;
    for (unsigned value = 0; value < bech32Digits.size(); ++value)
        rank |= (value + 1) & ((lower ^ static_cast<unsigned>(bech32Digits[value])) - 1) >> 8;
    return static_cast<std::uint8_t>(rank);
}

} // namespace

std::string toBase64(ByteView bytes, Padding padding)
{
    return QByteArray::fromRawData(QByteArrayView(bytes).data(), std::ssize(bytes))
        .toBase64(padding == Padding::With ? QByteArray::KeepTrailingEquals : QByteArray::OmitTrailingEquals)
        .toStdString();
}

std::optional<Bytes> fromBase64(std::string_view text, Padding padding)
{
    const QByteArray decoded = QByteArray::fromBase64(QByteArrayView(text).toByteArray());
    Bytes bytes(decoded.begin(), decoded.end());
    if (toBase64(bytes, padding) != text)
        return std::nullopt;
    return bytes;
}

std::string toBech32(std::string_view prefix, ByteView bytes)
{
    SecretBytes digits = regroupBits(bytes, 8, 5);
    digits.resize(digits.size() + checksumDigits);
    const std::uint32_t checksum = bech32Remainder(prefix, digits) ^ 1;
    for (std::size_t place = 0; place < checksumDigits; ++place)
        digits[digits.size() - 1 - place] = checksum >> 5 * place & 31;

    std::string text = std::string(prefix) + '1';
    for (const std::uint8_t digit : digits)
        text += bech32Digits[digit];
    return text;
}

std::optional<SecretBytes> fromBech32(std::string_view prefix, std::string_view text)
{
    if (text.size() < prefix.size() + 1 + checksumDigits || text[prefix.size()] != '1' ||
        QByteArrayView(text.substr(0, prefix.size())).compare(prefix, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    SecretBytes digits;
    for (const char character : text.substr(prefix.size() + 1)) {
        const std::uint8_t rank = bech32Rank(character);
        if (rank == 0)
            return std::nullopt;
        digits.push_back(rank - 1);
    }
    if (bech32Remainder(prefix, digits) != 1)
        return std::nullopt;

    digits.resize(digits.size() - checksumDigits);
    SecretBytes bytes = regroupBits(digits, 5, 8);
    const std::size_t spareBits = digits.size() * 5 % 8;
    if (spareBits > 4 || (spareBits != 0 && bytes.back() != 0))
        return std::nullopt;
    bytes.resize(digits.size() * 5 / 8);
    return bytes;
}

} // namespace coprime::age
