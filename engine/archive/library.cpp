#include "archive/library.h"

#include "io/message.h"

#include <dlfcn.h>

namespace coprime::archive {
namespace {

locale_t localeFor(NameEncoding::Kind kind)
{
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    static const locale_t plain = newlocale(LC_CTYPE_MASK, "C", nullptr);
    return kind == NameEncoding::Utf8 ? utf8 : plain;
}

} // namespace

Function findFunction(const char *name)
{
    static void *const library = dlopen("libarchive.so.13", RTLD_LAZY | RTLD_LOCAL);
    void *const function = library ? dlsym(library, name) : nullptr;
    if (!function)
        fail(ErrorCode::Internal,
             Tr::tr("Folders, signed files and ZIP files need libarchive, which is missing."),
             Tr::tr("Install the package libarchive13."));
    return reinterpret_cast<Function>(function);
}

void checkSetUp(int status)
{
    if (status != ARCHIVE_OK)
        fail(ErrorCode::Internal, Tr::tr("This system’s libarchive lacks a feature that Coprime needs."));
}

void freeEntry(archive_entry *entry)
{
    LIBARCHIVE(entry_free)(entry);
}

void freeArchive(::archive *handle)
{
    LIBARCHIVE(free)(handle);
}

NameEncoding::NameEncoding(Kind kind) : m_earlier(uselocale(localeFor(kind))) {}

} // namespace coprime::archive
