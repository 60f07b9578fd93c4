#include "mail/base64.h"

#include <array>
#include <cstring>
#include <utility>

namespace coprime::mail {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The two digits for each 12 bits.
constexpr auto digitPairs = [] {
    std::array<std::array<char, 2>, 4096> pairs{};
    for (std::size_t bits = 0; bits < pairs.size(); ++bits)
        pairs[bits] = {base64Digits[bits >> 6], base64Digits[bits & 63]};
    return pairs;
}();

constexpr std::uint32_t noDigit = 1U << 24;
/// What a character adds to a group of 24 bits, in each of the four places.
constexpr auto digitValues = [] {
    std::array<std::array<std::uint32_t, 256>, 4> values{};
    for (std::size_t place = 0; place < values.size(); ++place) {
        values[place].fill(noDigit);
        for (std::uint32_t value = 0; value < base64Digits.size(); ++value)
            values[place][static_cast<std::uint8_t>(base64Digits[value])] = value << 6 * (3 - place);
    }
    return values;
}();

[[gnu::always_inline]] inline void encodeGroup(const std::uint8_t *bytes, std::uint8_t *digits)
{
    const std::uint32_t group = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    std::memcpy(digits, digitPairs[group >> 12].data(), 2);
    std::memcpy(digits + 2, digitPairs[group & 4095].data(), 2);
}

class Base64Lines : public Sink {
public:
    explicit Base64Lines(Sink &output) : m_output(output) {}

    void write(ByteView bytes) override
    {
        if (!m_partial.empty()) {
            const std::size_t count = std::min(bytes.size(), lineBytes - m_partial.size());
            append(m_partial, bytes.first(count));
            bytes = bytes.subspan(count);
            if (m_partial.size() < lineBytes)
                return;
            addLine(m_partial);
            m_partial.clear();
        }
        for (; bytes.size() >= lineBytes; bytes = bytes.subspan(lineBytes))
            addLine(bytes.first(lineBytes));
        append(m_partial, bytes);
    }

    void finish()
    {
        if (!m_partial.empty())
            addLine(m_partial);
        flush();
    }

private:
    static constexpr std::size_t lineBytes = 57;

    void addLine(ByteView bytes)
    {
        if (m_size == m_text.bytes().size())
            flush();
        std::uint8_t *digits = m_text.bytes().data() + m_size;
        const std::size_t whole = bytes.size() - bytes.size() % 3;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < whole; at += 3, digits += 4)
            encodeGroup(bytes.data() + at, digits);
        if (whole < bytes.size()) {
            std::array<std::uint8_t, 3> last{};
            std::ranges::copy(bytes.subspan(whole), last.begin());
            encodeGroup(last.data(), digits);
            std::fill(digits + 1 + bytes.size() % 3, digits + 4, '=');
            digits += 4;
        }
        digits[0] = '\r';
        digits[1] = '\n';
        m_text.markUsed(m_size += base64Size(bytes.size()));
    }

    void flush() { m_output.write(m_text.bytes().first(std::exchange(m_size, 0))); }

    Sink &m_output;
    SecretBytes m_partial;
    PageBuffer m_text{base64Size(2048 * lineBytes)};
    std::size_t m_size = 0;
};

} // namespace

void writeBase64(const Producer &content, Sink &output)
{
    Base64Lines lines(output);
    content(lines);
    lines.finish();
}

Content decodeBase64(ByteView text)
{
    const auto buffer = std::make_shared<Buffer>(text.size() / 4 * 3 + 3);
    std::uint8_t *const start = buffer->spare().data();
    std::uint8_t *output = start;
    const std::uint8_t *input = text.data();
    const std::uint8_t *const end = input + text.size();
    std::uint32_t pending = 0;
    unsigned pendingBits = 0;
    while (input != end) {
        for (; pendingBits == 0 && end - input >= 4; input += 4, output += 3) {
            const std::uint32_t group = digitValues[0][input[0]] | digitValues[1][input[1]] |
                                        digitValues[2][input[2]] | digitValues[3][input[3]];
            if (group >= noDigit)
                break;
            output[0] = static_cast<std::uint8_t>(group >> 16);
            output[1] = static_cast<std::uint8_t>(group >> 8);
            output[2] = static_cast<std::uint8_t>(group);
        }
        if (input == end || *input == '=')
            break;
        if (const std::uint32_t value = digitValues[3][*input++]; value != noDigit) {
            pending = pending << 6 | value;
            pendingBits += 6;
        }
        if (pendingBits >= 8) {
            pendingBits -= 8;
            *output++ = static_cast<std::uint8_t>(pending >> pendingBits);
        }
    }
    buffer->grow(static_cast<std::size_t>(output - start));
    return Content::of(buffer);
}

} // namespace coprime::mail
