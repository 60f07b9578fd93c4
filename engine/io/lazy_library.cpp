#include "io/lazy_library.h"

#include "io/message.h"

#include <dlfcn.h>

namespace coprime {

LazyLibrary::Function LazyLibrary::find(const char *name) const
{
    void *const library = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    void *const function = library ? dlsym(library, name) : nullptr;
    if (!function)
        fail(ErrorCode::Internal, Tr::tr("This needs the library %1, which is missing.").arg(file),
             Tr::tr("Install the package %1.").arg(package));
    return reinterpret_cast<Function>(function);
}

} // namespace coprime
