#include "archive/bundle.h"

#include "io/message.h"

#include <algorithm>
#include <numeric>

namespace coprime::archive {
namespace {

using Remark = ChecksumList::Remark;

constexpr std::size_t tarBlock = 512;
constexpr std::size_t tarTypeField = 156;
constexpr std::string_view recipientWord = "recipient";

/// A pax record, which starts with its own length.
std::string_view markRecord(BundleKind kind)
{
    return kind == BundleKind::Signed ? "35 comment=coprime bundle 1 signed\n"
                                      : "28 comment=coprime bundle 1\n";
}

Remark listMark()
{
    return {"coprime", "bundle", "1"};
}

std::string inOctal(std::size_t value, int digits)
{
    return QByteArray::number(qulonglong{value}, 8).rightJustified(digits, '0').toStdString();
}

const char *wordFor(Entry::Kind kind)
{
    switch (kind) {
    case Entry::Kind::File:
        return "file";
    case Entry::Kind::Folder:
        return "folder";
    case Entry::Kind::Link:
        return "link";
    default:
        return "hardlink";
    }
}

/// Fails if two lists differ, and names the entry at the first place where they do.
template <typename List, typename Name>
void requireSame(const List &found, const List &listed, Name nameOf)
{
    const auto [left, right] = std::ranges::mismatch(found, listed);
    if (left == found.end() && right == listed.end())
        return;
    const bool isMissing = left == found.end() || (right != listed.end() && found.size() < listed.size());
    failAsAltered((isMissing ? Tr::tr("%1 is missing.") : Tr::tr("%1 is not as it was signed."))
                      .arg(inQuotes(Path(nameOf(isMissing ? *right : *left)))));
}

} // namespace

// POSIX.1-2017, pax, "ustar Interchange Format". libarchive cannot write a global header.
Bytes bundleMark(BundleKind kind)
{
    const std::string_view record = markRecord(kind);
    Bytes mark(2 * tarBlock);
    const auto put = [&](std::size_t field, std::string_view text) { std::ranges::copy(text, &mark[field]); };
    put(0, "pax_global_header");
    put(100, "0000644");
    put(108, "0000000");
    put(116, "0000000");
    put(124, inOctal(record.size(), 11));
    put(136, "00000000000");
    put(148, "        ");
    put(tarTypeField, "g");
    put(257, "ustar");
    put(263, "00");
    put(148, inOctal(std::accumulate(mark.begin(), mark.end(), std::size_t{0}), 6) + '\0');
    put(tarBlock, record);
    return mark;
}

std::optional<BundleKind> bundleKindOf(ByteView start)
{
    if (start.size() < 2 * tarBlock || start[tarTypeField] != 'g')
        return std::nullopt;
    for (const BundleKind kind : {BundleKind::Unsigned, BundleKind::Signed}) {
        if (asText(start.subspan(tarBlock)).starts_with(markRecord(kind)))
            return kind;
    }
    return std::nullopt;
}

bool isReservedName(std::string_view name)
{
    return name == messageName || name == checksumListName || name == checksumSignatureName;
}

void Manifest::noteEntry(const Entry &entry)
{
    Remark remark{wordFor(entry.kind), inOctal(entry.mode, 4), entry.name};
    if (entry.kind == Entry::Kind::File)
        m_list.digests.emplace(entry.name, m_hash.finish());
    else if (entry.kind != Entry::Kind::Folder)
        remark.push_back(entry.target);
    m_list.remarks.push_back(std::move(remark));
    m_longestText += 128 + 4 * (entry.name.size() + entry.target.size());
}

std::string Manifest::finish(const std::vector<std::string> &recipients)
{
    std::vector<Remark> start{listMark()};
    for (const std::string &recipient : recipients)
        start.push_back({std::string(recipientWord), recipient});
    m_list.remarks.insert(m_list.remarks.begin(), start.begin(), start.end());
    return std::exchange(m_list, {}).text();
}

std::vector<std::string> Manifest::compareWith(std::string_view signedList) const
{
    ChecksumList listed = ChecksumList::parse(signedList);
    if (listed.remarks.empty() || listed.remarks.front() != listMark())
        failAsAltered(Tr::tr("The signed list was not made for a bundle."));
    std::vector<std::string> recipients;
    auto remark = listed.remarks.begin() + 1;
    for (; remark != listed.remarks.end() && remark->size() == 2 && remark->front() == recipientWord;
         ++remark)
        recipients.push_back(remark->back());
    listed.remarks.erase(listed.remarks.begin(), remark);

    requireSame(m_list.remarks, listed.remarks,
                [](const Remark &fields) { return fields.size() > 2 ? fields[2] : fields.front(); });
    requireSame(m_list.digests, listed.digests, [](const auto &digest) { return digest.first; });
    return recipients;
}

void failAsAltered(const QString &difference)
{
    fail(ErrorCode::Altered,
         Tr::tr("Do not trust this file: it was altered, and does not match its signature. %1")
             .arg(difference),
         Tr::tr("Nothing was unpacked. Ask the sender for a new copy."));
}

} // namespace coprime::archive
