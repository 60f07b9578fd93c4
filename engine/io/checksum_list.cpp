#include "io/checksum_list.h"

#include "io/message.h"

#include <algorithm>

namespace coprime {
namespace {

constexpr std::size_t digestDigits = 2 * sizeof(Sha256::Digest);

/// The three escapes of sha256sum's names, and ours for the space that parts a remark's fields.
constexpr std::string_view escapedCharacters = "\\\n\r ";
constexpr std::string_view escapeLetters = "\\nrs";
constexpr std::size_t escapesInName = 3;
constexpr std::size_t escapesInField = 4;

std::string escaped(std::string_view text, std::size_t escapes)
{
    std::string result;
    for (const char character : text) {
        const std::size_t index = escapedCharacters.find(character);
        if (index < escapes)
            result += '\\';
        result += index < escapes ? escapeLetters[index] : character;
    }
    return result;
}

/// Other people's remarks may hold any backslash, so an unknown escape stands for itself.
std::string unescaped(std::string_view text, std::size_t escapes)
{
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool mayBeEscape = text[at] == '\\' && at + 1 < text.size();
        const std::size_t index = mayBeEscape ? escapeLetters.find(text[at + 1]) : escapes;
        result += index < escapes ? escapedCharacters[index] : text[at];
        at += index < escapes;
    }
    return result;
}

std::string_view takeUntil(std::string_view &text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

ChecksumList::Remark parseRemark(std::string_view line)
{
    ChecksumList::Remark fields;
    line.remove_prefix(line.starts_with("# ") ? 2 : 1);
    for (auto count = std::ranges::count(line, ' '); count >= 0; --count)
        fields.push_back(unescaped(takeUntil(line, ' '), escapesInField));
    return fields;
}

bool addChecksum(ChecksumList &list, std::string_view line)
{
    const bool isEscaped = line.starts_with('\\');
    line.remove_prefix(isEscaped);
    if (line.size() < digestDigits + 3)
        return false;
    const QByteArray bytes = QByteArray::fromHex(QByteArrayView(line).first(digestDigits).toByteArray());
    const std::string_view separator = line.substr(digestDigits, 2);
    Sha256::Digest digest{};
    if (bytes.size() != std::ssize(digest) || (separator != "  " && separator != " *"))
        return false;
    std::ranges::copy(bytes, digest.begin());
    line.remove_prefix(digestDigits + 2);
    while (line.starts_with("./"))
        line.remove_prefix(2);
    return !line.empty() &&
           list.digests.emplace(unescaped(line, isEscaped ? escapesInName : 0), digest).second;
}

} // namespace

ChecksumList ChecksumList::parse(std::string_view text)
{
    ChecksumList list;
    for (qlonglong number = 1; !text.empty(); ++number) {
        std::string_view line = takeUntil(text, '\n');
        line.remove_suffix(line.ends_with('\r'));
        if (line.starts_with('#'))
            list.remarks.push_back(parseRemark(line));
        else if (!line.empty() && !addChecksum(list, line))
            fail(ErrorCode::Damaged,
                 Tr::tr("Line %1 of SHA256SUMS is no SHA-256 checksum, or repeats a name.").arg(number));
    }
    return list;
}

std::string ChecksumList::text() const
{
    std::string lines;
    for (const Remark &remark : remarks) {
        lines += '#';
        for (const std::string &field : remark)
            lines += ' ' + escaped(field, escapesInField);
        lines += '\n';
    }
    for (const auto &[name, digest] : digests) {
        const std::string safeName = escaped(name, escapesInName);
        lines += (safeName == name ? "" : "\\") + toHex(digest);
        lines += name == "-" ? "  ./" : "  "; // To sha256sum, a bare dash is standard input.
        lines += safeName + '\n';
    }
    return lines;
}

} // namespace coprime
