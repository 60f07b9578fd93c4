#pragma once

#include "base/progress.h"
#include "rsa/private_key.h"

namespace coprime::rsa {

enum class KeyFlaw {
    TooShort,             ///< Under 2048 bits.
    SmallPublicExponent,  ///< Under 65537.
    CompositeFactor,      ///< p or q is not prime.
    UnbalancedPrimes,     ///< One prime has less than two fifths of the key's bits.
    PrimesTooClose,       ///< Within 2^(bits/2 - 100) of each other, which FIPS 186-5 forbids.
    WrongPrivateExponent, ///< d does not invert e.
    SmallPrivateExponent, ///< d is at most 2^(bits/2), which FIPS 186-5 forbids.
};

/// The thorough check, with 64 Miller-Rabin rounds for each prime, on all cores. Empty for a sound key.
std::vector<KeyFlaw> findFlaws(const PrivateKey &key, Progress &progress);

/// The flaws that the sizes of the numbers show, at next to no cost.
std::vector<KeyFlaw> findSizeFlaws(const PrivateNumbers &numbers);

} // namespace coprime::rsa
