#pragma once

#include "bignum/natural.h"

#include <memory>
#include <optional>
#include <string_view>

namespace coprime::bignum {

/// An odd number above 1, of at most maxModulusBits, with the constants that its backend derives from it.
/// Its length in bits is public and its value secret. Results have its size. Safe on several threads.
class Modulus {
public:
    explicit Modulus(const Natural &value);
    Modulus(const Modulus &) = delete;
    Modulus &operator=(const Modulus &) = delete;
    virtual ~Modulus() = default;

    const Natural &value() const { return m_value; }
    std::size_t bits() const { return m_bits; }
    std::size_t size() const { return m_value.size(); }

    /// x may have any size.
    virtual Natural reduce(const Natural &x) const = 0;
    /// Both factors are below the modulus.
    virtual Natural multiply(const Natural &a, const Natural &b) const = 0;

private:
    Natural m_value;
    std::size_t m_bits;
};

/// One exponentiation: `value`, which is below the modulus, is replaced by its power.
struct Power {
    Natural *value;
    const Natural *exponent;
    const Modulus *modulus; ///< From prepare() of the backend that does the work.
};

struct Division {
    Natural quotient;
    Natural remainder;
};

/// All the arithmetic that RSA needs, as whole operations. Safe on several threads.
class Backend {
public:
    Backend() = default;
    Backend(const Backend &) = delete;
    Backend &operator=(const Backend &) = delete;
    virtual ~Backend() = default;

    /// "gmp" or "native".
    virtual std::string_view name() const = 0;
    /// "gmp", "portable", "portable32", "half-width", "avx2" or "ifma".
    virtual std::string_view kernel() const = 0;

    /// As long as both factors together.
    virtual Natural multiply(const Natural &a, const Natural &b) const = 0;
    /// Faster for large numbers.
    virtual Natural multiplyVarTime(const Natural &a, const Natural &b) const = 0;
    /// Throws Usage if the divisor is zero.
    virtual Division divideVarTime(const Natural &dividend, const Natural &divisor) const = 0;
    virtual Natural gcdVarTime(const Natural &a, const Natural &b) const = 0;
    /// The modulus is above 1 and may be even.
    virtual std::optional<Natural> inverseVarTime(const Natural &x, const Natural &modulus) const = 0;
    /// Any modulus but zero, of any length.
    virtual Natural modularPowerVarTime(const Natural &base, const Natural &exponent,
                                        const Natural &modulus) const = 0;

    /// Throws Usage or OverLimit if the value is no Modulus.
    virtual std::unique_ptr<const Modulus> prepare(const Natural &modulus) const = 0;
    /// Takes one power, a CRT pair or a batch, and works on as many side by side as it can.
    virtual void power(std::span<const Power> powers) const = 0;
    /// The same for public exponents. Values and moduli stay secret.
    virtual void powerVarTime(std::span<const Power> powers) const = 0;
    /// Whether a CRT pair of this width is done sooner on two threads.
    virtual bool gainsFromSecondThread(std::size_t bits) const;

    /// How many numbers of this width fill the lanes of power() and passFermat().
    virtual std::size_t batchSize(std::size_t bits) const;
    /// Trial division of an odd number of at least 64 bits. Leaks the factor if it finds one.
    virtual bool hasSmallFactor(const Natural &candidate) const;
    /// For odd numbers above 1 of one size, whose highest words are not zero: whether 2^(n-1) mod n is 1.
    virtual std::vector<Choice> passFermat(std::span<const Natural> candidates) const;

protected:
    static void requireDivisor(const Natural &divisor);
};

} // namespace coprime::bignum
