#pragma once

#include "base/progress.h"
#include "rsa/public_key.h"

namespace coprime::rsa {

/// Random primes of `bits` bits, a multiple of 64, that are 3 mod 4 and have their two highest bits set.
/// Below 1024 bits the Miller-Rabin rounds are too few for a key.
/// Counts candidates as progress, and adds their expected number to its total.
std::vector<Natural> findPrimes(std::size_t count, std::size_t bits, Progress &progress,
                                const Backend &backend, unsigned threads);

} // namespace coprime::rsa
