#include "jobs/folder_list.h"

#include "archive/scan.h"
#include "base/parallel.h"
#include "io/message.h"
#include "io/progress_source.h"

#include <ranges>

namespace coprime::jobs {
namespace {

ChecksumList::Remark folderMarker()
{
    return {"coprime-folder", "1"};
}

/// What the list says of each name, in a form that can be compared.
std::map<std::string, std::string> statesIn(const ChecksumList &list)
{
    std::map<std::string, std::string> states;
    for (const auto &[name, digest] : list.digests)
        states[name] = toHex(digest);
    for (const ChecksumList::Remark &remark : list.remarks) {
        if (remark.size() == 3 && remark[0] == "link")
            states[remark[1]] += "link " + remark[2];
        else if (remark.size() == 2 && remark[0] == "special")
            states[remark[1]] += "special";
    }
    states.erase(std::string(checksumListName)); // `sha256sum * >SHA256SUMS` may list the empty file.
    return states;
}

} // namespace

Sha256::Digest digestOf(const archive::Tree::Item &file, Progress &progress)
{
    InputFile input = archive::openItem(file);
    ProgressSource counted(input, progress);
    Sha256 hash;
    copyAll(counted, hash);
    return hash.finish();
}

ChecksumList listFolder(const Path &folder, Progress &progress, const Digests &known)
{
    const archive::Tree tree = archive::scan({&folder, 1}, {}, progress, archive::Staging::Listed);
    const std::size_t rootSize = tree.items.front().entry.name.size() + 1;
    ChecksumList list{{folderMarker()}, {}};
    std::vector<std::pair<const archive::Tree::Item *, Sha256::Digest *>> files;
    for (const archive::Tree::Item &item : tree.items | std::views::drop(1)) {
        const std::string name = item.entry.name.substr(rootSize);
        if (item.entry.kind == archive::Entry::Kind::Folder || name == checksumListName ||
            name == checksumSignatureName)
            continue;
        if (item.entry.kind == archive::Entry::Kind::Link) {
            list.remarks.push_back({"link", name, item.entry.target});
        } else if (const auto digest = known.find(item.source); digest != known.end()) {
            list.digests[name] = digest->second;
        } else {
            files.emplace_back(&item, &list.digests[name]);
            progress.addToTotal(item.entry.size);
        }
    }
    for (const Path &special : tree.leftOut)
        list.remarks.push_back({"special", special.lexically_relative(tree.items.front().source)});

    parallelFor(files.size(), coreCount(),
                [&](std::size_t index) { *files[index].second = digestOf(*files[index].first, progress); });
    return list;
}

bool isFolderList(std::string_view text)
{
    return text.starts_with(ChecksumList{{folderMarker()}, {}}.text());
}

QStringList differences(const ChecksumList &signedList, const ChecksumList &found)
{
    std::map<std::string, std::string> present = statesIn(found);
    QStringList lines;
    for (const auto &[name, state] : statesIn(signedList)) {
        const auto now = present.extract(name);
        if (!now || now.mapped() != state)
            lines << (now ? Tr::tr("Changed: %1") : Tr::tr("Missing: %1")).arg(inQuotes(Path(name)));
    }
    for (const auto &[name, state] : present)
        lines << Tr::tr("Added: %1").arg(inQuotes(Path(name)));
    return lines;
}

} // namespace coprime::jobs
