#include "archive/layout.h"

#include "io/message.h"

#include <algorithm>

namespace coprime::archive {
namespace {

bool staysInside(std::string_view name)
{
    while (isPlainName(topOf(name))) {
        if (topOf(name) == name)
            return true;
        name.remove_prefix(topOf(name).size() + 1);
    }
    return false;
}

} // namespace

void refuseEntry(const QString &problem, const Entry &entry)
{
    fail(ErrorCode::Refused, problem.arg(inQuotes(Path(entry.name.substr(0, 200)))),
         Tr::tr("Nothing was unpacked. Ask the sender to pack it again."));
}

void Layout::admit(const Entry &entry)
{
    const std::string &name = entry.name;
    if (!staysInside(name))
        refuseEntry(Tr::tr("The archive holds a name that could lead outside its folder: %1."), entry);
    if (name.size() > longestName || std::ranges::count(name, '/') >= deepestName)
        refuseEntry(Tr::tr("The archive holds a name that is too long: %1."), entry);
    if (const std::size_t slash = name.rfind('/');
        slash != std::string::npos && !holds(name.substr(0, slash), Entry::Kind::Folder))
        refuseEntry(
            Tr::tr("The archive puts %1 beneath a link, or something else that is not one of its folders."),
            entry);
    if (entry.kind == Entry::Kind::HardLink && !holds(entry.target, Entry::Kind::File))
        refuseEntry(Tr::tr("The archive makes %1 a hard link to something that is not one of its files."),
                    entry);
    if (!m_kinds.emplace(name, entry.kind).second)
        refuseEntry(Tr::tr("The archive holds the name %1 twice."), entry);
}

bool Layout::holds(const std::string &name, Entry::Kind kind) const
{
    const auto known = m_kinds.find(name);
    return known != m_kinds.end() && known->second == kind;
}

bool isPlainName(std::string_view name)
{
    return !name.empty() && name != "." && name != ".." && name.find('/') == std::string_view::npos &&
           name.find('\0') == std::string_view::npos;
}

} // namespace coprime::archive
