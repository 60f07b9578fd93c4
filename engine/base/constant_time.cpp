#include "base/constant_time.h"

#include <atomic>

// Outside Valgrind its requests do nothing, so the program that is tested is the one that users run.
#ifdef COPRIME_MEMCHECK
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(memory, size) (static_cast<void>(memory), static_cast<void>(size))
#define VALGRIND_MAKE_MEM_DEFINED VALGRIND_MAKE_MEM_UNDEFINED
#endif

namespace coprime {
namespace {

std::atomic<bool> secretsAreTracked = false;

} // namespace

void trackSecrets()
{
    secretsAreTracked = true;
}

void poison(const void *memory, std::size_t size)
{
    if (secretsAreTracked.load(std::memory_order_relaxed))
        VALGRIND_MAKE_MEM_UNDEFINED(memory, size);
}

void declassify(const void *memory, std::size_t size)
{
    if (secretsAreTracked.load(std::memory_order_relaxed))
        VALGRIND_MAKE_MEM_DEFINED(memory, size);
}

} // namespace coprime
