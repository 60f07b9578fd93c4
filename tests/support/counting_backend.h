#pragma once

#include "bignum/choice.h"

#include <atomic>

namespace coprime::test {

/// While it lives it is the chosen backend: it hands all work on to the one chosen before, and counts
/// exponentiations. A key keeps the backend that it was made with, so make or load keys after this object
/// and let them go before it. The test's target links coprime-bignum.
class CountingBackend : public bignum::Backend {
public:
    using Natural = bignum::Natural;

    CountingBackend() { bignum::chooseBackend(*this); }
    ~CountingBackend() override { bignum::chooseBackend(m_inner); }

    /// With a secret exponent: two for each private operation, and one for each Miller-Rabin round.
    std::size_t secretPowers() const { return m_secretPowers; }
    /// With a public exponent: one for each public operation. A private one takes some too.
    std::size_t publicPowers() const { return m_publicPowers; }
    void resetCounts() { m_secretPowers = m_publicPowers = 0; }

    void power(std::span<const bignum::Power> powers) const override
    {
        m_secretPowers += powers.size();
        m_inner.power(powers);
    }
    void powerVarTime(std::span<const bignum::Power> powers) const override
    {
        m_publicPowers += powers.size();
        m_inner.powerVarTime(powers);
    }

    std::string_view name() const override { return m_inner.name(); }
    std::string_view kernel() const override { return m_inner.kernel(); }
    Natural multiply(const Natural &a, const Natural &b) const override { return m_inner.multiply(a, b); }
    Natural multiplyVarTime(const Natural &a, const Natural &b) const override
    {
        return m_inner.multiplyVarTime(a, b);
    }
    bignum::Division divideVarTime(const Natural &dividend, const Natural &divisor) const override
    {
        return m_inner.divideVarTime(dividend, divisor);
    }
    Natural gcdVarTime(const Natural &a, const Natural &b) const override { return m_inner.gcdVarTime(a, b); }
    std::optional<Natural> inverseVarTime(const Natural &x, const Natural &modulus) const override
    {
        return m_inner.inverseVarTime(x, modulus);
    }
    Natural modularPowerVarTime(const Natural &base, const Natural &exponent,
                                const Natural &modulus) const override
    {
        return m_inner.modularPowerVarTime(base, exponent, modulus);
    }
    std::unique_ptr<const bignum::Modulus> prepare(const Natural &modulus) const override
    {
        return m_inner.prepare(modulus);
    }
    std::size_t batchSize(std::size_t bits) const override { return m_inner.batchSize(bits); }
    bool hasSmallFactor(const Natural &candidate) const override { return m_inner.hasSmallFactor(candidate); }
    std::vector<bignum::Choice> passFermat(std::span<const Natural> candidates) const override
    {
        return m_inner.passFermat(candidates);
    }

private:
    const Backend &m_inner = bignum::chosenBackend();
    mutable std::atomic<std::size_t> m_secretPowers = 0;
    mutable std::atomic<std::size_t> m_publicPowers = 0;
};

} // namespace coprime::test
