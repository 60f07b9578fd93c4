#pragma once

#include "bignum/natural.h"
#include "support/testing.h"

#include <random>

#include <gmpxx.h>

namespace coprime::test {

using bignum::Natural;
using Integer = mpz_class;

/// In so many words, or as few as it needs.
Natural natural(const Integer &x, std::size_t size = 0);
Integer integer(const Natural &x);
Integer powerModulo(const Integer &base, const Integer &exponent, const Integer &modulus);
std::optional<Integer> inverseModulo(const Integer &x, const Integer &modulus);
Integer nextPrime(const Integer &x);

/// The same numbers in every run.
class Numbers {
public:
    enum Kind {
        Random,
        AllOnes,
        Runs,   ///< Long runs of ones and zeros, along which carries travel.
        Sparse, ///< Only the highest bit and the lowest.
        Halves, ///< Each digit of a vector kernel near half its range, the extreme of a signed digit.
    };
    static constexpr std::array kinds{Random, AllOnes, Runs, Sparse, Halves};

    /// Of exactly so many bits.
    Integer of(std::size_t bits, Kind kind);
    Integer of(std::size_t bits) { return of(bits, kinds.at(below(kinds.size()))); }
    std::size_t below(std::size_t bound) { return m_random() % bound; }

private:
    std::mt19937_64 m_random{2048};
};

} // namespace coprime::test

/// Compares a Natural with GMP's answer.
#define COMPARE_NUMBERS(actual, expected)                                                                    \
    QCOMPARE(QByteArray(coprime::test::integer(actual).get_str(16).c_str()),                                 \
             QByteArray(coprime::test::Integer(expected).get_str(16).c_str()))
