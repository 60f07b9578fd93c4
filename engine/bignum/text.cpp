#include "bignum/text.h"

#include <charconv>

namespace coprime::bignum {
namespace {

std::optional<std::uint64_t> parsePiece(std::string_view text, int base)
{
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::string withoutLeadingZeros(const std::string &digits)
{
    const std::size_t first = digits.find_first_not_of('0');
    return first == std::string::npos ? "0" : digits.substr(first);
}

// NOLINTBEGIN(misc-no-recursion): each level halves the length.

/// Splits a number of up to pieceDigits * 2^level digits in halves, so that the time follows the backend's
/// multiplication and not the square of the length.
class DecimalSplitter {
public:
    DecimalSplitter(std::size_t digits, const Backend &backend) : m_backend(backend)
    {
        while (pieceDigits << levels() < digits)
            m_powers.push_back(
                m_powers.empty()
                    ? Natural(10'000'000'000'000'000'000U)
                    : backend.multiplyVarTime(m_powers.back(), m_powers.back()).trimmedVarTime());
    }

    std::size_t levels() const { return m_powers.size(); }

    /// With leading zeros.
    void write(std::string &text, const Natural &x, std::size_t level) const
    {
        if (level == 0) {
            const std::string piece = std::to_string(x.bitsAt(0, 64));
            text.append(pieceDigits - piece.size(), '0').append(piece);
            return;
        }
        const Division halves = m_backend.divideVarTime(x, m_powers[level - 1]);
        write(text, halves.quotient, level - 1);
        write(text, halves.remainder, level - 1);
    }

    /// The text is all digits.
    Natural read(std::string_view text, std::size_t level) const
    {
        if (level == 0 || text.empty())
            return Natural(parsePiece(text, 10).value_or(0));
        const std::size_t split = text.size() - std::min(text.size(), pieceDigits << (level - 1));
        const Natural high =
            m_backend.multiplyVarTime(read(text.substr(0, split), level - 1), m_powers[level - 1]);
        return (high + read(text.substr(split), level - 1)).trimmedVarTime();
    }

private:
    static constexpr std::size_t pieceDigits = 19;

    const Backend &m_backend;
    std::vector<Natural> m_powers; ///< 10^(pieceDigits * 2^i)
};

// NOLINTEND(misc-no-recursion)

} // namespace

std::string toHexVarTime(const Natural &x)
{
    return withoutLeadingZeros(toHex(x.toBytesVarTime()));
}

std::optional<Natural> parseHexVarTime(std::string_view text)
{
    Natural x = Natural::zeros(divideUp(4 * text.size(), wordBits));
    std::size_t position = 0;
    do {
        const std::size_t length = std::min<std::size_t>(text.size(), 16);
        const std::optional<std::uint64_t> piece = parsePiece(text.substr(text.size() - length), 16);
        if (!piece)
            return std::nullopt;
        limbs::putBits(x.words(), position, *piece);
        position += 64;
        text.remove_suffix(length);
    } while (!text.empty());
    return x;
}

std::string toDecimalVarTime(const Natural &x, const Backend &backend)
{
    const DecimalSplitter splitter(x.bitLengthVarTime() / 3 + 1, backend);
    std::string text;
    splitter.write(text, x, splitter.levels());
    return withoutLeadingZeros(text);
}

std::optional<Natural> parseDecimalVarTime(std::string_view text, const Backend &backend)
{
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    const DecimalSplitter splitter(text.size(), backend);
    return splitter.read(text, splitter.levels());
}

} // namespace coprime::bignum
