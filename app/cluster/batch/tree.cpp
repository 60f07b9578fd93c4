#include "batch/tree.h"

#include "io/csv.h"

#include <sys/stat.h>

namespace coprime::cluster {

archive::Tree scanTree(const Path &root, const Progress &progress)
{
    if (is_regular_file(root))
        fail(ErrorCode::Usage, Tr::tr("%1 is not a folder.").arg(inQuotes(root)),
             Tr::tr("For one file, use coprime-cli."));
    return archive::scan({&root, 1}, {}, progress);
}

Item itemInTree(const Path &path, const Path &root, std::uint64_t bytes)
{
    constexpr double filesInPortion = 256;
    constexpr double bytesInPortion = 128 << 20;
    return {.cells = {asTextCell(toQString(path.lexically_relative(root)))},
            .weight = 1 / filesInPortion + static_cast<double>(bytes) / bytesInPortion};
}

Item skippedInTree(const Path &path, const Path &root)
{
    Item item = itemInTree(path, root);
    item.status = Item::Status::Skipped;
    item.note = Tr::tr("It is a link, a socket, a pipe or a device.");
    return item;
}

std::optional<std::int64_t> changeTimeOf(const Path &file)
{
    struct stat status{};
    if (stat(file.c_str(), &status) != 0)
        return std::nullopt;
    return std::int64_t{status.st_ctim.tv_sec} * 1'000'000'000 + status.st_ctim.tv_nsec;
}

void requireSharedFolder(const Path &folder)
{
    if (std::error_code ignored; !is_directory(folder, ignored))
        fail(ErrorCode::NotFound, Tr::tr("There is no folder %1.").arg(inQuotes(folder)),
             Tr::tr("Every machine must see it under that name."));
}

void failForOtherContacts()
{
    fail(ErrorCode::Refused, Tr::tr("This machine has other keys and contacts than the first."),
         Tr::tr("Name a folder that every machine sees with --home."));
}

} // namespace coprime::cluster
