#pragma once

#include "base/bytes.h"
#include "io/path.h"

#include <cerrno>
#include <utility>

namespace coprime {

/// Owns a file descriptor. It is false if the call that made it failed.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return m_number >= 0; }
    int get() const { return m_number; }

private:
    int m_number = -1;
};

/// Whether the path is "-", which stands for standard input or output.
bool isStandardStream(const Path &path);

/// The folder that holds the path: "." for a bare name.
Path folderOf(const Path &path);

/// Throw the system's error number in the user's words.
[[noreturn]] void failToRead(const Path &path, int error = errno);
[[noreturn]] void failToWrite(const Path &path, int error = errno);

/// The path only names the file in an error.
std::size_t readSome(const Descriptor &file, MutableBytes buffer, const Path &path);
void writeAll(const Descriptor &file, ByteView bytes, const Path &path);

/// Lets a pipe hold more, so that its two ends wait less for each other. It does nothing to other files.
void widenIfPipe(const Descriptor &file);

/// Makes the names in a folder durable, where its file system and permissions allow that.
void syncFolder(const Path &folder);

} // namespace coprime
