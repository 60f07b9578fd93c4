#include "mail/base64.h"

#include "mail/buffer.h"

#include <openssl/evp.h>

#include <utility>

namespace coprime::mail {
namespace {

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
        std::uint8_t *const line = m_text.bytes().data() + m_size;
        const int length = EVP_EncodeBlock(line, bytes.data(), static_cast<int>(bytes.size()));
        line[length] = '\r';
        line[length + 1] = '\n';
        m_text.markUsed(m_size += static_cast<std::size_t>(length) + 2);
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

} // namespace coprime::mail
