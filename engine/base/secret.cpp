#include "base/secret.h"

#include <cstring>

#include <sys/prctl.h>
#include <sys/resource.h>

namespace coprime {

void wipe(void *memory, std::size_t size)
{
    if (size != 0)
        explicit_bzero(memory, size);
}

void forbidCoreDumps()
{
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    // The limit alone does not stop a dump that is piped to a crash reporter.
    prctl(PR_SET_DUMPABLE, 0);
}

} // namespace coprime
