#pragma once

// Private to this folder.

#include "base/handle.h"
#include "io/lazy_library.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

/// A function of libarchive, with its declared type. The library and the seven that it needs are loaded on
/// first use, which spares every command without an archive a tenth of its start-up time.
#define LIBARCHIVE(name) LAZY_FUNCTION(coprime::archive::libarchive, archive_##name)

namespace coprime::archive {

constexpr LazyLibrary libarchive{"libarchive.so.13", "libarchive13"};

/// Throws if a call that only sets something up has failed.
void checkSetUp(int status);

void freeEntry(archive_entry *entry);
void freeArchive(::archive *handle);
using EntryHandle = Handle<archive_entry, freeEntry>;
using ArchiveHandle = Handle<::archive, freeArchive>;

/// libarchive converts names to and from the thread's locale. This sets one, so the user's plays no part.
class NameEncoding {
public:
    enum Kind { Utf8, Unconverted };

    explicit NameEncoding(Kind kind);
    NameEncoding(const NameEncoding &) = delete;
    NameEncoding &operator=(const NameEncoding &) = delete;
    ~NameEncoding() { uselocale(m_earlier); }

private:
    locale_t m_earlier;
};

} // namespace coprime::archive
