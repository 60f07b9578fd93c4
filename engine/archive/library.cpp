#include "archive/library.h"

#include "io/message.h"

namespace coprime::archive {
namespace {

locale_t localeFor(NameEncoding::Kind kind)
{
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    static const locale_t plain = newlocale(LC_CTYPE_MASK, "C", nullptr);
    return kind == NameEncoding::Utf8 ? utf8 : plain;
}

} // namespace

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
