#include "io/folder.h"

#include "base/handle.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime {
namespace {

void closeListing(DIR *listing)
{
    closedir(listing);
}

/// The innermost first.
std::vector<Path> missingFoldersAbove(const Path &path)
{
    std::vector<Path> missing;
    for (Path folder = path.parent_path();
         !folder.empty() && access(folder.c_str(), F_OK) != 0 && errno == ENOENT;
         folder = folder.parent_path())
        missing.push_back(folder);
    return missing;
}

} // namespace

Descriptor openFolder(int parent, const char *name)
{
    return Descriptor(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::optional<std::vector<std::string>> namesInFolder(const Descriptor &folder)
{
    const Handle<DIR, closeListing> listing(fdopendir(fcntl(folder.get(), F_DUPFD_CLOEXEC, 0)));
    if (!listing)
        return std::nullopt;
    std::vector<std::string> names;
    while (true) {
        errno = 0;
        const dirent *entry =
            readdir(listing.get()); // NOLINT(concurrency-mt-unsafe): the listing is ours alone.
        if (!entry)
            return errno == 0 ? std::optional(std::move(names)) : std::nullopt;
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            names.emplace_back(name);
    }
}

Path existingFolderAbove(const Path &path)
{
    const std::vector<Path> missing = missingFoldersAbove(path);
    return folderOf(missing.empty() ? path : missing.back());
}

void makeFoldersAbove(const Path &path)
{
    for (std::vector<Path> missing = missingFoldersAbove(path); !missing.empty(); missing.pop_back()) {
        if (mkdir(missing.back().c_str(), 0777) != 0 && errno != EEXIST)
            failToWrite(path);
        syncFolder(folderOf(missing.back()));
    }
}

} // namespace coprime
