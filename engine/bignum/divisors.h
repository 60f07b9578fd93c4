#pragma once

#include "bignum/natural.h"

// Division, gcd and inverse of secrets, in constant time. GMP lacks most of them, so every backend uses
// these.
namespace coprime::bignum {

/// x mod m, in the size of m. The highest word of m is not zero; m may be even.
/// It takes a pass over m for each bit by which x is longer.
Natural remainder(const Natural &x, const Natural &m);

/// x / odd, in the size of x, where the division leaves no remainder.
Natural divideExactly(const Natural &x, const Natural &odd);

/// In the size of `odd`.
Natural gcd(const Natural &odd, const Natural &x);

struct Inverse {
    Natural value; ///< In the size of the modulus.
    Choice exists;
};
/// The inverse of x, of any size, modulo an odd number above 1.
Inverse inverse(const Natural &x, const Natural &odd);

/// (a - b) mod m, for a and b below m, all three of one size.
Natural subtractModulo(const Natural &a, const Natural &b, const Natural &m);

} // namespace coprime::bignum
