#include "age/armor.h"

#include "age/encoding.h"
#include "age/header.h"
#include "io/message.h"

#include <QRegularExpression>

#include <openssl/evp.h>

namespace coprime::age {
namespace {

constexpr std::size_t armorColumns = 64;
constexpr std::size_t bytesInLine = 48;
constexpr std::size_t linesInBlock = 1024;
constexpr std::size_t mostWhiteSpace = 1024;
constexpr std::string_view whiteSpace = " \t\r\n";

[[noreturn]] void failAsBadArmor()
{
    fail(
        ErrorCode::Damaged,
        Tr::tr("The armored text is damaged: its lines were changed, or words were added."),
        Tr::tr(
            "If it came through a mail or chat program, open it as pasted text: paste it in the window, or add --text."));
}

Bytes decodePastedBody(QStringView body)
{
    std::string digits;
    for (const QChar character : body) {
        const bool isDecoration = character.isSpace() || character == u'>' || character == u'|' ||
                                  character.category() == QChar::Other_Format;
        if (!isDecoration)
            digits += character.toLatin1();
    }
    std::optional<Bytes> bytes = fromBase64(digits, Padding::With);
    if (!bytes)
        fail(ErrorCode::Damaged,
             Tr::tr("The encrypted text is damaged: characters were lost, added or changed."),
             Tr::tr("Copy it again, or ask the sender to attach it as a file."));
    return std::move(*bytes);
}

} // namespace

ArmorWriter::ArmorWriter(Sink &output) : m_output(output), m_text(toBytes(asBytes(armorBegin)))
{
    m_text.push_back('\n');
}

void ArmorWriter::write(ByteView bytes)
{
    while (m_partialLine.size() + bytes.size() >= bytesInLine) {
        ByteView line = bytes.first(bytesInLine - m_partialLine.size());
        bytes = bytes.subspan(line.size());
        if (!m_partialLine.empty()) {
            append(m_partialLine, line);
            line = m_partialLine;
        }
        addLine(line);
        m_partialLine.clear();
    }
    append(m_partialLine, bytes);
    if (m_text.size() >= linesInBlock * armorColumns) {
        m_output.write(m_text);
        m_text.clear();
    }
}

void ArmorWriter::finish()
{
    if (!m_partialLine.empty())
        addLine(m_partialLine);
    append(m_text, asBytes(armorEnd));
    m_text.push_back('\n');
    m_output.write(m_text);
}

void ArmorWriter::addLine(ByteView bytes)
{
    std::array<std::uint8_t, armorColumns + 1> line{};
    const int size = EVP_EncodeBlock(line.data(), bytes.data(), static_cast<int>(bytes.size()));
    line[static_cast<std::size_t>(size)] = '\n';
    m_text.insert(m_text.end(), line.begin(), line.begin() + size + 1);
}

ArmorReader::ArmorReader(PeekingSource &input) : m_input(input), m_block(linesInBlock * bytesInLine)
{
    const std::string_view start = asText(m_input.peek(mostWhiteSpace));
    m_input.skip(std::min(start.find_first_not_of(whiteSpace), start.size()));
    if (nextLine() != armorBegin)
        failAsBadArmor();
}

ByteView ArmorReader::nextBlock()
{
    std::size_t filled = 0;
    while (!m_hasEnded && filled < m_block.size()) {
        const std::string_view line = nextLine();
        if (line.starts_with('-')) {
            readEnd(line);
            break;
        }
        const std::size_t count = decodeLine(line, MutableBytes(m_block).subspan(filled));
        filled += count;
        if (count < bytesInLine)
            readEnd(nextLine());
    }
    return ByteView(m_block).first(filled);
}

std::size_t ArmorReader::decodeLine(std::string_view line, MutableBytes output)
{
    // libcrypto is quick, but lets padding stand anywhere, so it gets only the lines that have none.
    if (line.size() == armorColumns && line.find('=') == std::string_view::npos &&
        EVP_DecodeBlock(output.data(), asBytes(line).data(), armorColumns) == bytesInLine)
        return bytesInLine;
    const std::optional<Bytes> bytes = fromBase64(line, Padding::With);
    if (!bytes || bytes->empty() || bytes->size() >= bytesInLine)
        failAsBadArmor();
    std::ranges::copy(*bytes, output.begin());
    return bytes->size();
}

std::string_view ArmorReader::nextLine()
{
    constexpr std::size_t longestLine = armorColumns + 2;
    std::string_view ahead = asText(m_input.peek(0));
    if (ahead.size() < longestLine)
        ahead = asText(m_input.peek(linesInBlock * armorColumns));
    std::string_view line = ahead.substr(0, ahead.substr(0, longestLine).find('\n'));
    if (line.size() == ahead.size() && line.size() < longestLine && !line.starts_with(armorEnd))
        failAsCutOff();
    if (line.size() >= longestLine)
        failAsBadArmor();
    m_input.skip(std::min(line.size() + 1, ahead.size()));
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

void ArmorReader::readEnd(std::string_view line)
{
    if (line != armorEnd)
        failAsBadArmor();
    const std::string_view rest = asText(m_input.peek(mostWhiteSpace));
    if (rest.size() >= mostWhiteSpace || rest.find_first_not_of(whiteSpace) != std::string_view::npos)
        failAsBadArmor();
    m_hasEnded = true;
}

bool startsWithArmor(std::string_view text)
{
    const std::size_t start = text.find_first_not_of(whiteSpace);
    return start < mostWhiteSpace && text.substr(start).starts_with(armorBegin) &&
           (start == 0 || text[start - 1] == '\n');
}

Bytes fromPastedArmor(const QString &text)
{
    // Word processors turn hyphens into dashes, and a line may be broken between the words.
    static const QRegularExpression boundary(
        R"(\p{Pd}{1,5}(BEGIN|END)[\s>]+AGE[\s>]+ENCRYPTED[\s>]+FILE\p{Pd}{1,5})",
        QRegularExpression::UseUnicodePropertiesOption);
    std::optional<Bytes> found;
    bool hasBegun = false;
    qsizetype bodyStart = -1;
    for (const QRegularExpressionMatch &match : boundary.globalMatch(text)) {
        if (match.capturedView(1) == u"BEGIN") {
            hasBegun = true;
            bodyStart = match.capturedEnd();
        } else if (bodyStart >= 0) {
            Bytes bytes =
                decodePastedBody(QStringView(text).sliced(bodyStart, match.capturedStart() - bodyStart));
            if (found && *found != bytes)
                fail(ErrorCode::WrongFormat, Tr::tr("The text holds more than one encrypted message."),
                     Tr::tr("Paste one at a time."));
            found = std::move(bytes);
            bodyStart = -1;
        }
    }
    if (found)
        return std::move(*found);
    const QString hint =
        Tr::tr("Copy all of it, from the line with BEGIN AGE ENCRYPTED FILE to the one with END.");
    if (hasBegun)
        fail(ErrorCode::Damaged, Tr::tr("The encrypted text is cut off."), hint);
    fail(ErrorCode::WrongFormat, Tr::tr("The text holds no encrypted message."), hint);
}

} // namespace coprime::age
