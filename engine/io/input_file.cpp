#include "io/input_file.h"

#include "io/message.h"

#include <QLocale>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime {
namespace {

Descriptor openForReading(const Path &path)
{
    Descriptor file(isStandardStream(path) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                           : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
    if (!file)
        failToRead(path);
    return file;
}

struct stat statusOfInput(const Descriptor &file, const Path &path)
{
    struct stat status{};
    if (fstat(file.get(), &status) != 0)
        failToRead(path);
    return status;
}

} // namespace

InputFile::InputFile(const Path &path) : InputFile(openForReading(path), path) {}

InputFile::InputFile(const Path &path, const Progress &progress) : InputFile(path)
{
    m_progress = &progress;
}

InputFile::InputFile(Descriptor file, Path path) : m_path(std::move(path)), m_file(std::move(file))
{
    const struct stat status = statusOfInput(m_file, m_path);
    if (S_ISDIR(status.st_mode))
        failToRead(m_path, EISDIR);
    if (!S_ISREG(status.st_mode)) {
        widenIfPipe(m_file);
        return;
    }
    const off_t start = isStandardStream(m_path) ? lseek(m_file.get(), 0, SEEK_CUR) : 0;
    m_sizeOnDisk = status.st_size;
    m_size = static_cast<std::uint64_t>(status.st_size - std::clamp<off_t>(start, 0, status.st_size));
}

std::size_t InputFile::read(MutableBytes buffer)
{
    if (m_progress && !m_size)
        waitForInput();
    const std::size_t count = readSome(m_file, buffer, m_path);
    m_count += count;
    if (m_size && (count == 0 || m_count > *m_size))
        checkSizeIsUnchanged();
    return count;
}

void InputFile::waitForInput() const
{
    constexpr int patienceMs = 100;
    pollfd request{m_file.get(), POLLIN, 0};
    while (TEMP_FAILURE_RETRY(poll(&request, 1, patienceMs)) == 0)
        m_progress->throwIfCancelled();
}

// Asks the system again rather than counting, since files such as those in /proc state no true size.
void InputFile::checkSizeIsUnchanged() const
{
    const struct stat status = statusOfInput(m_file, m_path);
    if (status.st_size != m_sizeOnDisk || (m_count != m_size && status.st_blocks != 0))
        fail(ErrorCode::Io, Tr::tr("%1 changed size while it was being read.").arg(inQuotes(m_path)),
             Tr::tr("Wait until the program that writes it has finished, then try again."));
}

SecretBytes readFile(const Path &path, std::size_t limit)
{
    return readFile(InputFile(path), limit);
}

SecretBytes readFile(InputFile file, std::size_t limit)
{
    if (file.size().value_or(0) <= limit) {
        SecretBytes bytes = readUpTo(file, limit);
        if (bytes.size() < limit || readUpTo(file, 1).empty())
            return bytes;
    }
    fail(ErrorCode::OverLimit,
         Tr::tr("%1 is larger than %2, the limit for this kind of file.")
             .arg(inQuotes(file.path()), QLocale().formattedDataSize(static_cast<qint64>(limit), 0)),
         Tr::tr("Check that it is the right file."));
}

} // namespace coprime
