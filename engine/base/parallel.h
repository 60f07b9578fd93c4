#pragma once

#include <cstddef>
#include <functional>

namespace coprime {

/// The number of cores that this process may run on.
unsigned coreCount();

/// Calls `work(0)` to `work(count - 1)` on up to `threads` threads, the caller's among them.
/// After a throw no further call starts, and the first exception is thrown again here.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)> &work);

} // namespace coprime
