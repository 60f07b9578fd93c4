#include "io/staging.h"

#include "base/handle.h"

#include <cstdio>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime {
namespace {

constexpr std::string_view stagingPattern = ".coprime-staging-XXXXXX";
constexpr int folderFlags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

void closeListing(DIR *listing)
{
    closedir(listing);
}

template <typename Visit>
void forEachName(int parent, const char *folder, Visit visit) // NOLINT(misc-no-recursion): see removeTree
{
    const Handle<DIR, closeListing> listing(fdopendir(openat(parent, folder, folderFlags)));
    if (!listing)
        return;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this listing.
    while (const dirent *entry = readdir(listing.get())) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..")
            visit(dirfd(listing.get()), entry->d_name);
    }
}

/// Unlike std::filesystem::remove_all, this gets past read-only folders. It follows no link.
// NOLINTBEGIN(misc-no-recursion): the limit on open files bounds the depth.
void removeTree(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return;
    fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
    forEachName(parent, name, removeTree);
    unlinkat(parent, name, AT_REMOVEDIR);
}
// NOLINTEND(misc-no-recursion)

} // namespace

StagingFolder::StagingFolder(const Path &destination)
{
    // Another process may sweep the new folder away before it is locked.
    for (bool held = false; !held;) {
        std::string name = folderOf(destination) / stagingPattern;
        if (!mkdtemp(name.data()))
            failToWrite(destination);
        m_path = name;
        m_lock = Descriptor(open(name.c_str(), folderFlags));
        if (!m_lock && errno != ENOENT) {
            const int error = errno;
            rmdir(name.c_str());
            failToWrite(destination, error);
        }
        flock(m_lock.get(), LOCK_EX);
        held = m_lock && access(name.c_str(), F_OK) == 0;
    }
}

StagingFolder::~StagingFolder()
{
    removeTree(AT_FDCWD, m_path.c_str());
}

bool isStagingName(std::string_view name)
{
    return name.size() == stagingPattern.size() &&
           name.starts_with(stagingPattern.substr(0, stagingPattern.find('X')));
}

void sweepStaging(const Path &folder)
{
    forEachName(AT_FDCWD, (folder / ".").c_str(), [](int parent, const char *name) {
        if (!isStagingName(name))
            return;
        const Descriptor left(openat(parent, name, folderFlags));
        struct stat status{};
        if (left && fstat(left.get(), &status) == 0 && status.st_uid == geteuid() &&
            flock(left.get(), LOCK_EX | LOCK_NB) == 0)
            removeTree(parent, name);
    });
}

void moveWithoutReplacing(const Path &from, const Path &to)
{
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0)
        return;
    if (errno != EINVAL && errno != ENOSYS)
        failToWrite(to);
    // Network file systems lack the flag.
    struct stat status{};
    if (lstat(to.c_str(), &status) == 0)
        failToWrite(to, EEXIST);
    if (rename(from.c_str(), to.c_str()) != 0)
        failToWrite(to);
}

} // namespace coprime
