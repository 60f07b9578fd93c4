#pragma once

#include "base/parallel.h"
#include "base/progress.h"
#include "rsa/public_key.h"

namespace coprime::rsa {

/// A modulus that has a factor in common with another.
struct Sharing {
    std::size_t index = 0;
    std::optional<std::size_t> partner{}; ///< One of the others, where that is known.
    /// False if it only equals or divides another, which anyone can bring about without knowing its primes.
    bool isFactored = true;
};

/// The batch gcd, in time close to linear in the size of all moduli together. The result is in their order.
std::vector<Sharing> findSharedFactors(std::span<const Natural> moduli, Progress &progress,
                                       const Backend &backend, unsigned threads = coreCount());

} // namespace coprime::rsa
