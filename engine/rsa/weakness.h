#pragma once

#include "rsa/public_key.h"

namespace coprime::rsa {

/// What lets anyone work out the private key from the public one.
enum class Weakness {
    SmallFactor, ///< Below bignum::smallPrimeBound.
    ClosePrimes, ///< Fermat's method factors the modulus at once.
    Roca,        ///< The modulus has the form of those from Infineon's RSALib (CVE-2017-15361).
};

/// Quick enough for every use of a key. Empty for a sound one.
std::vector<Weakness> findWeaknesses(const PublicKey &key);

} // namespace coprime::rsa
