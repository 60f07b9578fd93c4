#pragma once

#include "base/progress.h"
#include "rsa/public_key.h"

namespace coprime::rsa {

/// Miller-Rabin with random bases (FIPS 186-5, B.3.1): a composite passes a round at most one time in four.
/// Advances the progress by one a round. Of a prime it leaks the length, and how often 2 divides n - 1 if
/// that is more than `hiddenTwos`; each hidden factor costs a squaring a round.
bool passesMillerRabin(const Natural &n, unsigned rounds, Progress &progress, const Backend &backend,
                       unsigned threads = 1, unsigned hiddenTwos = 64);

} // namespace coprime::rsa
