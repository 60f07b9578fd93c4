#pragma once

#include <cstddef>

namespace coprime::bignum {

/// The lengths in limbs from which the faster-growing algorithms take over. The defaults come from the
/// arithmetic benchmark (docs/arithmetic.md); it and the tests try others.
struct Thresholds {
    std::size_t karatsuba = 48;       ///< At least 2.
    std::size_t karatsubaSquare = 80; ///< At least 2.
    std::size_t toom = 512;           ///< At least 9.
    std::size_t barrett = 96;         ///< Of the divisor and the quotient both. At least 6.
};

} // namespace coprime::bignum
