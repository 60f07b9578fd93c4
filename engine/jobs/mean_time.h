#pragma once

#include <chrono>

namespace coprime::jobs {

/// Repeats the work until this much time has passed, and gives the mean of its runs in milliseconds.
template <typename Work>
double meanMs(std::chrono::duration<double> least, const Work &work)
{
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    for (unsigned runs = 1;; ++runs) {
        work();
        if (const std::chrono::duration<double, std::milli> time = Clock::now() - start; time >= least)
            return time.count() / runs;
    }
}

} // namespace coprime::jobs
