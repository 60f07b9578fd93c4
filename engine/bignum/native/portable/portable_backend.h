#pragma once

#include "bignum/backend.h"
#include "bignum/native/portable/thresholds.h"

namespace coprime::bignum {

/// A modulus with the constants of Montgomery's reduction, where R is the range of its words.
template <typename Limb>
class PortableModulus : public Modulus {
public:
    explicit PortableModulus(const Natural &modulus);

    Natural reduce(const Natural &x) const override;
    Natural multiply(const Natural &a, const Natural &b) const override;

    const Natural &rSquared() const { return m_rSquared; }
    std::span<const Limb> limbs() const { return m_limbs; }
    /// out = ab / R mod m, where ab is below mR. `scratch` is twice as long as the others, which may overlap.
    void multiply(std::span<Limb> out, In<Limb> a, In<Limb> b, std::span<Limb> scratch) const;

private:
    Natural montgomeryProduct(std::span<const Word> a, const Natural &b) const;

    SecretVector<Limb> m_limbs;
    Natural m_rSquared;
};

/// The native backend in plain C++, on 64-bit or 32-bit limbs.
template <typename Limb>
class PortableBackend : public Backend {
public:
    explicit PortableBackend(const Thresholds &thresholds = {}) : m_thresholds(thresholds) {}

    std::string_view name() const override { return "native"; }
    std::string_view kernel() const override { return limbBits<Limb> == 64 ? "portable" : "portable32"; }

    Natural multiply(const Natural &a, const Natural &b) const override;
    Natural multiplyVarTime(const Natural &a, const Natural &b) const override;
    Division divideVarTime(const Natural &dividend, const Natural &divisor) const override;
    Natural gcdVarTime(const Natural &a, const Natural &b) const override;
    std::optional<Natural> inverseVarTime(const Natural &x, const Natural &modulus) const override;
    Natural modularPowerVarTime(const Natural &base, const Natural &exponent,
                                const Natural &modulus) const override;

    std::unique_ptr<const Modulus> prepare(const Natural &modulus) const override;
    void power(std::span<const Power> powers) const override;
    void powerVarTime(std::span<const Power> powers) const override;

private:
    Thresholds m_thresholds;
};

} // namespace coprime::bignum
