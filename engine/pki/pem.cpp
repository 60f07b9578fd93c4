#include "pki/pem.h"

#include "io/message.h"
#include "io/text.h"
#include "pki/openssl.h"

#include <QStringEncoder>

#include <algorithm>

namespace coprime::pki {
namespace {

constexpr std::string_view dashes = "-----";
constexpr std::string_view beginMark = "-----BEGIN ";
constexpr std::string_view whiteSpace = " \t\r\n";

[[noreturn]] void failDamagedBlock(std::string_view label, const QString &problem)
{
    fail(ErrorCode::Damaged, problem.arg(inQuotes(QString::fromUtf8(label.substr(0, 40)))),
         Tr::tr("Get a whole, unchanged copy."));
}

/// Takes the headers of RFC 1421 off a body. DEK-Info comes last, and its value has no space in it.
std::string takeEncryptionHeader(std::string_view &body)
{
    constexpr std::string_view name = "DEK-Info: ";
    const std::size_t start = body.find(name);
    if (start == std::string_view::npos)
        return {};
    body.remove_prefix(start + name.size());
    const std::string_view value = body.substr(0, body.find_first_of(whiteSpace));
    body.remove_prefix(value.size());
    return std::string(value);
}

SecretBytes decodeBody(std::string_view body, std::string_view label)
{
    constexpr std::string_view noBreakSpace = "\xc2\xa0"; // What HTML mail makes of an indent.
    SecretBytes base64;
    for (const char character : body) {
        if (character != '>' && whiteSpace.find(character) == std::string_view::npos &&
            noBreakSpace.find(character) == std::string_view::npos)
            base64.push_back(static_cast<std::uint8_t>(character));
    }
    SecretBytes der(base64.size());
    const std::size_t padding = base64.size() - std::min(asText(base64).find('='), base64.size());
    const int size =
        base64.empty() ? 0 : EVP_DecodeBlock(der.data(), base64.data(), static_cast<int>(base64.size()));
    if (size <= 0 || padding > 2)
        failDamagedBlock(label, Tr::tr("The %1 block is damaged."));
    der.resize(base64.size() / 4 * 3 - padding);
    return der;
}

} // namespace

std::vector<PemBlock> findPemBlocks(std::string_view text)
{
    std::vector<PemBlock> blocks;
    for (std::size_t start = text.find(beginMark); start != std::string_view::npos;
         start = text.find(beginMark)) {
        text.remove_prefix(start + beginMark.size());
        const std::string label(text.substr(0, text.find(dashes)));
        if (label.starts_with("PGP ")) // As around a signed mail. It only looks like PEM.
            continue;
        const std::size_t bodyStart = label.size() + dashes.size();
        const std::size_t bodyEnd = text.find(dashes, bodyStart);
        if (bodyEnd == std::string_view::npos || !text.substr(bodyEnd).starts_with("-----END " + label))
            failDamagedBlock(label, Tr::tr("The %1 block is cut off."));
        std::string_view body = text.substr(bodyStart, bodyEnd - bodyStart);
        std::string encryption = takeEncryptionHeader(body);
        blocks.push_back({label, decodeBody(body, label), std::move(encryption)});
        text.remove_prefix(bodyEnd);
    }
    return blocks;
}

SecretBytes toPem(std::string_view label, ByteView der)
{
    constexpr std::size_t bytesInLine = 48;
    const std::string labelEnd = std::string(label) + "-----\n";
    SecretBytes pem = toSecret(asBytes(std::string(beginMark) + labelEnd));
    SecretBytes line(bytesInLine / 3 * 4 + 1);
    for (std::size_t start = 0; start < der.size(); start += bytesInLine) {
        const int count = static_cast<int>(std::min(bytesInLine, der.size() - start));
        append(pem, ByteView(line).first(
                        static_cast<std::size_t>(EVP_EncodeBlock(line.data(), &der[start], count))));
        pem.push_back('\n');
    }
    append(pem, asBytes("-----END " + labelEnd));
    return pem;
}

SecretBytes toUtf8(ByteView text)
{
    QString decoded = decodeText(text);
    QStringEncoder encoder(QStringEncoder::Utf8);
    SecretBytes utf8(static_cast<std::size_t>(encoder.requiredSpace(decoded.size())));
    char *start = reinterpret_cast<char *>(utf8.data());
    utf8.resize(static_cast<std::size_t>(encoder.appendToBuffer(start, decoded) - start));
    wipe(decoded.data(), static_cast<std::size_t>(decoded.size()) * sizeof(QChar));
    return utf8;
}

} // namespace coprime::pki
