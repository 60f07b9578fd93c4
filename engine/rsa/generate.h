#pragma once

#include "base/progress.h"
#include "rsa/private_key.h"

namespace coprime::rsa {

constexpr std::array<unsigned, 4> keySizes{2048, 3072, 4096, 8192};
constexpr unsigned defaultKeyBits = 4096;

/// Throws Usage unless `bits` is one of keySizes.
void requireKeySize(unsigned bits);

/// A new key with e = 65537 that meets FIPS 186-5, A.1.1.
/// Adds the expected number of candidates to the progress's total; an unlucky search passes it.
PrivateKey generateKey(unsigned bits, Progress &progress, const Backend &backend = bignum::chosenBackend(),
                       unsigned threads = coreCount());

} // namespace coprime::rsa
