#pragma once

#include "archive/entry.h"

#include <QString>

#include <unordered_map>

namespace coprime::archive {

/// The names seen so far in an archive from outside. It admits only entries that stay in their place.
class Layout {
public:
    /// Fails with Refused for a name that is absolute, has "..", repeats, or is not in an earlier folder,
    /// and for a hard link to anything but an earlier file.
    void admit(const Entry &entry);
    bool holds(const std::string &name, Entry::Kind kind) const;

private:
    std::unordered_map<std::string, Entry::Kind> m_kinds;
};

/// Fails with Refused. The problem has a %1 for the entry's name.
[[noreturn]] void refuseEntry(const QString &problem, const Entry &entry);

/// Whether the name could be that of one entry in a folder.
bool isPlainName(std::string_view name);

} // namespace coprime::archive
