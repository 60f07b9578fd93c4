#pragma once

#include "base/progress.h"
#include "rsa/private_key.h"

namespace coprime::rsa {

/// As generateKey(), for any multiple of 128 bits from 512. Such a key is for timing, and protects nothing.
PrivateKey generateThrowAwayKey(unsigned bits, Progress &progress, const Backend &backend, unsigned threads);

} // namespace coprime::rsa
