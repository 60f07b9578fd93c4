#pragma once

#include "io/stream.h"

#include <ctime>

namespace coprime::archive {

constexpr std::size_t longestName = 4000;
constexpr std::ptrdiff_t deepestName = 256;

/// One name in an archive.
struct Entry {
    enum class Kind { File, Folder, Link, HardLink };

    std::string name; ///< Relative, in the bytes that the file system uses, with no slash at its end.
    Kind kind = Kind::File;
    unsigned mode = 0600;
    std::timespec modified{};
    std::uint64_t size = 0;
    std::string target{}; ///< What a link says, or the earlier file that a hard link is another name of.
};

/// Receives an archive's entries in order: each name once, and each folder before what it holds.
class EntrySink {
public:
    virtual ~EntrySink() = default;
    /// Reads a file's content to its end.
    virtual void add(const Entry &entry, Source &content) = 0;
};

/// The first part of a name.
inline std::string_view topOf(std::string_view name)
{
    return name.substr(0, name.find('/'));
}

} // namespace coprime::archive
