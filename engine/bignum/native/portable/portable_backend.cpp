#include "bignum/native/portable/portable_backend.h"

#include "base/error.h"
#include "bignum/divisors.h"
#include "bignum/native/portable/lehmer.h"
#include "bignum/native/portable/limb_registers.h"

namespace coprime::bignum {

/// Room for the product of two residues: off the heap, and wiped.
template <typename Limb>
class ScratchLimbs {
public:
    explicit ScratchLimbs(std::size_t size) : m_size(size) {}
    ScratchLimbs(const ScratchLimbs &) = delete;
    ScratchLimbs &operator=(const ScratchLimbs &) = delete;
    ~ScratchLimbs() { wipe(m_limbs.data(), m_size * sizeof(Limb)); }

    std::span<Limb> limbs() { return std::span(m_limbs).first(m_size); }

private:
    std::size_t m_size;
    std::array<Limb, 2 * maxModulusBits / limbBits<Limb>> m_limbs;
};

template <typename Limb>
class MontgomeryRegisters final : public LimbRegisters<Limb> {
public:
    explicit MontgomeryRegisters(const PortableModulus<Limb> &modulus)
        : LimbRegisters<Limb>(modulus.limbs().size(), modulus.rSquared()), m_modulus(modulus),
          m_product(2 * modulus.limbs().size())
    {
    }

    void multiply(unsigned out, unsigned a, unsigned b) override
    {
        m_modulus.multiply(this->at(out), this->at(a), this->at(b), m_product.limbs());
    }

private:
    const PortableModulus<Limb> &m_modulus;
    ScratchLimbs<Limb> m_product;
};

/// For public numbers modulo anything. R is 1.
template <typename Limb>
class BarrettRegisters final : public Registers {
public:
    BarrettRegisters(const Number<Limb> &base, const Number<Limb> &modulus,
                     const Multiplier<Limb> &multiplier)
        : m_times(multiplier), m_divisor(modulus, modulus.size(), multiplier)
    {
        m_values[Value] = m_divisor.divide(base).remainder;
        m_values[One] = m_values[RSquared] = m_divisor.divide(Number<Limb>::of(1)).remainder;
    }

    Natural value() const { return m_values[Value].natural(); }

    unsigned maxWindow() const override { return window; }
    void multiply(unsigned out, unsigned a, unsigned b) override
    {
        m_values[out] = m_divisor.divide(m_times(m_values[a], m_values[b])).remainder;
    }
    void copy(unsigned out, unsigned from) override { m_values[out] = m_values[from]; }
    void lookUp(unsigned, std::size_t, unsigned) override
    {
        throw Error(ErrorCode::Internal, "Barrett's reduction must not meet a secret exponent.");
    }

private:
    static constexpr unsigned window = 5;

    const Multiplier<Limb> &m_times;
    BarrettDivisor<Limb> m_divisor;
    std::array<Number<Limb>, Table + (1U << window)> m_values;
};

template <typename Limb>
PortableModulus<Limb>::PortableModulus(const Natural &modulus)
    : Modulus(modulus), m_limbs(size() * wordBits / limbBits<Limb>),
      m_rSquared(remainder(Natural::powerOfTwo(2 * size() * wordBits), value()))
{
    convertLimbs(std::span(m_limbs), value().words());
}

template <typename Limb>
void PortableModulus<Limb>::multiply(std::span<Limb> out, In<Limb> a, In<Limb> b,
                                     std::span<Limb> scratch) const
{
    if (a.data() == b.data())
        combaSquare(scratch, a);
    else
        combaMultiply(scratch, a, b);
    montgomeryReduce(out, scratch, m_limbs, Limb{0} - limbs::invert(m_limbs[0]));
}

template <typename Limb>
Natural PortableModulus<Limb>::montgomeryProduct(std::span<const Word> a, const Natural &b) const
{
    const std::size_t count = m_limbs.size();
    ScratchLimbs<Limb> factors(2 * count);
    ScratchLimbs<Limb> product(2 * count);
    const std::span<Limb> first = factors.limbs().first(count);
    const std::span<Limb> second = factors.limbs().last(count);
    convertLimbs(first, a);
    convertLimbs(second, b.words());
    multiply(first, first, second, product.limbs());
    return toNatural<Limb>(first);
}

template <typename Limb>
Natural PortableModulus<Limb>::multiply(const Natural &a, const Natural &b) const
{
    return montgomeryProduct(montgomeryProduct(a.words(), b).words(), m_rSquared);
}

template <typename Limb>
Natural PortableModulus<Limb>::reduce(const Natural &x) const
{
    return remainder(x, value());
}

template <typename Limb>
Natural PortableBackend<Limb>::multiply(const Natural &a, const Natural &b) const
{
    Natural product = Natural::zeros(a.size() + b.size());
    combaMultiply(product.words(), a.words(), b.words());
    return product;
}

template <typename Limb>
Natural PortableBackend<Limb>::multiplyVarTime(const Natural &a, const Natural &b) const
{
    const Multiplier<Limb> times(m_thresholds);
    if constexpr (std::is_same_v<Limb, Word>) {
        Natural product = Natural::zeros(a.size() + b.size());
        times.multiply(product.words(), a.words(), b.words());
        return product;
    } else {
        const Number<Limb> first(a);
        return (&a == &b ? times(first, first) : times(first, Number<Limb>(b))).natural();
    }
}

template <typename Limb>
Division PortableBackend<Limb>::divideVarTime(const Natural &dividend, const Natural &divisor) const
{
    requireDivisor(divisor);
    const Divided<Limb> result =
        divide(Number<Limb>(dividend), Number<Limb>(divisor), Multiplier<Limb>(m_thresholds));
    return {result.quotient.natural(), result.remainder.natural()};
}

template <typename Limb>
Natural PortableBackend<Limb>::gcdVarTime(const Natural &a, const Natural &b) const
{
    return Lehmer<Limb>::gcd(Number<Limb>(a), Number<Limb>(b), Multiplier<Limb>(m_thresholds)).natural();
}

template <typename Limb>
std::optional<Natural> PortableBackend<Limb>::inverseVarTime(const Natural &x, const Natural &modulus) const
{
    if (modulus.bitLengthVarTime() < 2)
        return std::nullopt;
    const Multiplier<Limb> times(m_thresholds);
    const Number<Limb> m(modulus);
    const auto result = Lehmer<Limb>::inverse(divide(Number<Limb>(x), m, times).remainder, m, times);
    return result ? std::optional(result->natural()) : std::nullopt;
}

template <typename Limb>
Natural PortableBackend<Limb>::modularPowerVarTime(const Natural &base, const Natural &exponent,
                                                   const Natural &modulus) const
{
    requireDivisor(modulus);
    const std::size_t bits = modulus.bitLengthVarTime();
    if (modulus.bitsAt(0, 1) != 0 && bits > 1 && bits <= maxModulusBits) {
        const auto prepared = prepare(modulus);
        Natural value = divideVarTime(base, modulus).remainder;
        powerVarTime(std::array{Power{&value, &exponent, prepared.get()}});
        return value;
    }
    const Multiplier<Limb> times(m_thresholds);
    BarrettRegisters<Limb> registers(Number<Limb>(base), Number<Limb>(modulus), times);
    raiseVarTime(registers, exponent);
    return registers.value();
}

template <typename Limb>
std::unique_ptr<const Modulus> PortableBackend<Limb>::prepare(const Natural &modulus) const
{
    return std::make_unique<PortableModulus<Limb>>(modulus);
}

namespace {

template <typename Limb>
void raiseEach(std::span<const Power> powers, Timing timing)
{
    for (const Power &power : powers)
        MontgomeryRegisters(static_cast<const PortableModulus<Limb> &>(*power.modulus))
            .raise(*power.value, *power.exponent, timing);
}

} // namespace

template <typename Limb>
void PortableBackend<Limb>::power(std::span<const Power> powers) const
{
    raiseEach<Limb>(powers, Timing::Constant);
}

template <typename Limb>
void PortableBackend<Limb>::powerVarTime(std::span<const Power> powers) const
{
    raiseEach<Limb>(powers, Timing::Variable);
}

template class PortableModulus<std::uint32_t>;
template class PortableBackend<std::uint32_t>;
#ifdef __SIZEOF_INT128__
template class PortableModulus<std::uint64_t>;
template class PortableBackend<std::uint64_t>;
#endif

} // namespace coprime::bignum
