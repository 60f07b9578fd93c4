// What writing and reading a bundle share. docs/formats.md describes the format.
#pragma once

#include "archive/entry.h"
#include "io/checksum_list.h"

#include <QString>

#include <optional>

namespace coprime::archive {

constexpr std::string_view messageName = "MESSAGE.txt";
constexpr std::size_t largestMessage = 16 << 20;

enum class BundleKind { Unsigned, Signed };

/// The pax global header that a bundle starts with. Every tar program skips it.
Bytes bundleMark(BundleKind kind);
/// Nothing unless these first bytes are a bundle's. It needs 1,024 of them.
std::optional<BundleKind> bundleKindOf(ByteView start);

/// Whether a bundle uses this name for itself, beside its top folder.
bool isReservedName(std::string_view name);

/// The signed list of a bundle's entries.
class Manifest {
public:
    void noteContent(ByteView content) { m_hash.write(content); }
    /// Follows the entry's content.
    void noteEntry(const Entry &entry);

    /// The list as SHA256SUMS holds it.
    std::string finish(const std::vector<std::string> &recipients);
    /// Fails with Altered, naming a difference, unless the list is of just these entries.
    /// Returns the recipients that it names.
    std::vector<std::string> compareWith(std::string_view signedList) const;
    /// A bound on the length of a list of these entries.
    std::size_t longestText() const { return m_longestText; }

private:
    Sha256 m_hash;
    ChecksumList m_list;
    std::size_t m_longestText = 128 << 10; // Room for the most recipients.
};

[[noreturn]] void failAsAltered(const QString &difference);

} // namespace coprime::archive
