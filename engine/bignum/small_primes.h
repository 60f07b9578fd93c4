#pragma once

#include "bignum/natural.h"

namespace coprime::bignum {

constexpr std::size_t smallPrimeBound = std::size_t{1} << 17U;

/// The odd primes below smallPrimeBound, in order.
std::span<const std::uint32_t> smallPrimes();

/// Whether an odd prime below the bound, or one of the next few, divides x. Primes past smallPrimeBound are
/// not tried. Leaks the factor if it finds one, and otherwise nothing.
bool hasFactorBelow(const Natural &x, std::size_t bound);

} // namespace coprime::bignum
