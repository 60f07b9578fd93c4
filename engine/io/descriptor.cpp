#include "io/descriptor.h"

#include "io/message.h"

#include <fcntl.h>
#include <unistd.h>

namespace coprime {
namespace {

QString reasonFor(int error)
{
    switch (error) {
    case EACCES:
    case EPERM:
        return Tr::tr("you do not have permission");
    case EISDIR:
        return Tr::tr("it is a folder");
    case ENOTDIR:
        return Tr::tr("part of its path is not a folder");
    case ENAMETOOLONG:
        return Tr::tr("the name is too long");
    case EROFS:
        return Tr::tr("the disk is read-only");
    case EFBIG:
        return Tr::tr("it is larger than a file may be there");
    case EIO:
        return Tr::tr("the disk reported an error");
    case EPIPE:
        return Tr::tr("the program that was reading it has stopped");
    default:
        return qt_error_string(error);
    }
}

} // namespace

Descriptor::~Descriptor()
{
    const int earlierError = errno;
    if (m_number >= 0)
        close(m_number);
    errno = earlierError;
}

bool isStandardStream(const Path &path)
{
    return path.native() == "-";
}

Path folderOf(const Path &path)
{
    return path.has_parent_path() ? path.parent_path() : ".";
}

void failToRead(const Path &path, int error)
{
    if (error == ENOENT)
        fail(ErrorCode::NotFound, Tr::tr("%1 does not exist.").arg(inQuotes(path)),
             Tr::tr("Check the name."));
    const QString name = isStandardStream(path) ? Tr::tr("standard input") : inQuotes(path);
    fail(ErrorCode::Io, Tr::tr("Could not read %1: %2.").arg(name, reasonFor(error)));
}

void failToWrite(const Path &path, int error)
{
    const QString name = isStandardStream(path) ? Tr::tr("standard output") : inQuotes(path);
    switch (error) {
    case ENOSPC:
    case EDQUOT:
        fail(ErrorCode::DiskFull, Tr::tr("Could not write %1: the disk is full.").arg(name),
             Tr::tr("Free some space, or save it elsewhere."));
    case EEXIST:
    case ENOTEMPTY:
        fail(ErrorCode::OutputExists, Tr::tr("%1 already exists.").arg(name));
    case ENOENT:
        fail(ErrorCode::NotFound, Tr::tr("Could not write %1: its folder does not exist.").arg(name));
    default:
        fail(ErrorCode::Io, Tr::tr("Could not write %1: %2.").arg(name, reasonFor(error)));
    }
}

std::size_t readSome(const Descriptor &file, MutableBytes buffer, const Path &path)
{
    const ssize_t count = TEMP_FAILURE_RETRY(read(file.get(), buffer.data(), buffer.size()));
    if (count < 0)
        failToRead(path);
    return static_cast<std::size_t>(count);
}

void writeAll(const Descriptor &file, ByteView bytes, const Path &path)
{
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(file.get(), bytes.data(), bytes.size()));
        if (count < 0)
            failToWrite(path);
        bytes = bytes.subspan(static_cast<std::size_t>(count));
    }
}

void widenIfPipe(const Descriptor &file)
{
    fcntl(file.get(), F_SETPIPE_SZ, 1 << 20);
}

void syncFolder(const Path &folder)
{
    const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (opened && fsync(opened.get()) != 0 && errno != EINVAL)
        failToWrite(folder);
}

} // namespace coprime
