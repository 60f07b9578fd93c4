#include "io/output_file.h"

#include "io/folder.h"

#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime {
namespace {

constexpr const char *stagedFileName = "file";

bool namesStandardOutput(const Path &path)
{
    return isStandardStream(path) || path == "/dev/stdout";
}

bool linkUnnamed(const Descriptor &file, const Path &name)
{
    const std::string self = "/proc/self/fd/" + std::to_string(file.get());
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

} // namespace

bool isDirectOutput(const Path &path)
{
    struct stat status{};
    return namesStandardOutput(path) ||
           (stat(path.c_str(), &status) == 0 && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode)));
}

bool isTerminal(const Path &output)
{
    return namesStandardOutput(output) && isatty(STDOUT_FILENO) == 1;
}

OutputFile::OutputFile(Path path, OutputOptions options)
    : m_path(std::move(path)), m_options(options), m_direct(isDirectOutput(m_path))
{
    if (namesStandardOutput(m_path))
        m_file = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    else if (m_direct)
        m_file = Descriptor(open(m_path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    else
        openUnnamed();
    if (!m_file)
        failToWrite(m_path);
    if (m_direct)
        widenIfPipe(m_file);
}

void OutputFile::openUnnamed()
{
    struct stat status{};
    if (lstat(m_path.c_str(), &status) == 0) {
        if (S_ISDIR(status.st_mode))
            failToWrite(m_path, EISDIR);
        if (!m_options.replace || S_ISBLK(status.st_mode))
            failToWrite(m_path, EEXIST);
    } else if (errno != ENOENT || m_path.empty()) {
        failToWrite(m_path);
    }
    m_folder = m_options.makeFolders ? existingFolderAbove(m_path) : folderOf(m_path);
    if (!m_options.inBatch)
        sweepStaging(m_folder);

    static const bool canLinkUnnamed = access("/proc/self/fd", F_OK) == 0;
    if (canLinkUnnamed)
        m_file = Descriptor(open(m_folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, m_options.mode));
    if (!m_file) {
        m_staging.emplace(m_folder, m_path);
        m_file = Descriptor(openat(m_staging->descriptor().get(), stagedFileName,
                                   O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, m_options.mode));
    }
}

void OutputFile::write(ByteView bytes)
{
    writeAll(m_file, bytes, m_path);
    if (!m_direct)
        m_writeBack.add(m_file, bytes.size());
}

void OutputFile::imitate(const Path &original)
{
    struct stat status{};
    if (stat(original.c_str(), &status) != 0)
        failToRead(original);
    if (fchown(m_file.get(), status.st_uid, status.st_gid) != 0 &&
        fchown(m_file.get(), static_cast<uid_t>(-1), status.st_gid) != 0)
        status.st_mode &= ~S_IRWXG; // Those rights were meant for another group.
    fchmod(m_file.get(), status.st_mode & 0777);
}

void OutputFile::commit()
{
    if (m_direct)
        return;
    if (fsync(m_file.get()) != 0 && errno != EINVAL)
        failToWrite(m_path);
    if (m_folder != folderOf(m_path))
        makeFoldersAbove(m_path);
    takeName();
    if (!m_options.inBatch)
        syncFolder(folderOf(m_path));
}

void OutputFile::takeName()
{
    if (!m_staging) {
        if (linkUnnamed(m_file, m_path))
            return;
        if (errno != EEXIST || !m_options.replace)
            failToWrite(m_path);
        // Only a rename replaces atomically, and it needs a name to start from.
        m_staging.emplace(m_folder, m_path);
        if (!linkUnnamed(m_file, m_staging->path() / stagedFileName))
            failToWrite(m_path);
    }
    const Path staged = m_staging->path() / stagedFileName;
    if (!m_options.replace)
        moveWithoutReplacing(staged, m_path);
    else if (rename(staged.c_str(), m_path.c_str()) != 0)
        failToWrite(m_path);
    m_staging.reset();
}

void writeFile(const Path &path, ByteView bytes, OutputOptions options)
{
    OutputFile file(path, options);
    file.write(bytes);
    file.commit();
}

} // namespace coprime
