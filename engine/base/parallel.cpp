#include "base/parallel.h"

#include "base/core_limit.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

namespace coprime {

namespace {

std::atomic<unsigned> mostCores = CPU_SETSIZE;

} // namespace

void limitCores(unsigned most)
{
    mostCores = std::max(most, 1U);
}

unsigned coreCount()
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return std::min<unsigned>(CPU_COUNT(&allowed), mostCores);
}

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::mutex failureMutex;
    const auto pull = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < std::min<std::size_t>(threads, count))
            others.emplace_back(pull);
        pull();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace coprime
