#pragma once

#include "bignum/natural.h"

// Division, gcd and inverse of secrets, in constant time. GMP lacks most of them, so every backend uses
// these.
namespace coprime::bignum {

/// x mod m, in the size of m. m is not zero and may be even; its length in bits leaks.
Natural remainder(const Natural &x, const Natural &m);

/// x / odd, in the size of x, where the division leaves no remainder.
Natural divideExactly(const Natural &x, const Natural &odd);

/// -1 / odd, modulo the range of `size` words.
Natural negatedInverse(const Natural &odd, std::size_t size);

/// In the size of `odd`.
Natural gcd(const Natural &odd, const Natural &x);

struct Inverse {
    Natural value; ///< In the size of the modulus.
    Choice exists;
};
/// The inverse of x, of any size, modulo an odd number above 1.
Inverse inverse(const Natural &x, const Natural &odd);

/// For a and b below m, all three of one size.
Natural addModulo(const Natural &a, const Natural &b, const Natural &m);
Natural subtractModulo(const Natural &a, const Natural &b, const Natural &m);

} // namespace coprime::bignum
