#include "mail/gmime.h"

namespace coprime::mail {

const LazyLibrary &gmime()
{
    static constexpr LazyLibrary library{"libgmime-3.0.so.0", "libgmime-3.0-0"};
    [[maybe_unused]] static const bool isInitialised = [] {
        LAZY_FUNCTION(library, g_mime_init)();
        return true;
    }();
    return library;
}

void releaseObject(void *object)
{
    GMIME(g_object_unref)(object);
}

std::string takeString(char *text)
{
    std::string copy = text ? text : "";
    GMIME(g_free)(text);
    return copy;
}

} // namespace coprime::mail
