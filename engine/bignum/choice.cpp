#include "bignum/choice.h"

#include "base/error.h"
#include "bignum/gmp/gmp_backend.h"

#include <atomic>

namespace coprime::bignum {
namespace {

std::atomic<const Backend *> chosen = nullptr;

} // namespace

bool isBuiltIn(BackendKind kind)
{
    return kind != BackendKind::Native;
}

const Backend &backend(BackendKind kind)
{
    if (!isBuiltIn(kind))
        throw Error(ErrorCode::Usage, "This copy of Coprime was built without that backend.");
    return gmpBackend();
}

const Backend &chosenBackend()
{
    const Backend *const current = chosen;
    return current ? *current : backend(BackendKind::Auto);
}

void chooseBackend(const Backend &backend)
{
    chosen = &backend;
}

} // namespace coprime::bignum
