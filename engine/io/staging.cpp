#include "io/staging.h"

#include "io/folder.h"

#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime {
namespace {

constexpr std::string_view stagingPattern = ".coprime-staging-XXXXXX";

/// Unlike std::filesystem::remove_all, this gets past read-only folders. It follows no link.
void removeTree(int parent, const char *name) // NOLINT(misc-no-recursion): the limit on open files bounds it.
{
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return;
    if (fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW) != 0 && errno == ENOENT)
        return;
    const Descriptor folder = openFolder(parent, name);
    for (const std::string &child : namesInFolder(folder).value_or(std::vector<std::string>()))
        removeTree(folder.get(), child.c_str());
    unlinkat(parent, name, AT_REMOVEDIR);
}

} // namespace

StagingFolder::StagingFolder(const Path &folder, const Path &destination)
{
    // Another process may sweep the new folder away before it is locked.
    for (bool held = false; !held;) {
        std::string name = folder / stagingPattern;
        if (!mkdtemp(name.data()))
            failToWrite(destination);
        m_path = name;
        m_lock = openFolder(AT_FDCWD, name.c_str());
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
    const Descriptor parent = openFolder(AT_FDCWD, (folder / ".").c_str());
    for (const std::string &name : namesInFolder(parent).value_or(std::vector<std::string>())) {
        const Descriptor left = isStagingName(name) ? openFolder(parent.get(), name.c_str()) : Descriptor();
        struct stat status{};
        if (left && fstat(left.get(), &status) == 0 && status.st_uid == geteuid() &&
            flock(left.get(), LOCK_EX | LOCK_NB) == 0)
            removeTree(parent.get(), name.c_str());
    }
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
