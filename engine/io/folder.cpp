#include "io/folder.h"

#include "base/handle.h"

#include <dirent.h>
#include <fcntl.h>

namespace coprime {
namespace {

void closeListing(DIR *listing)
{
    closedir(listing);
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

} // namespace coprime
