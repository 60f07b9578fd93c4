#pragma once

#include "bignum/long_division.h"
#include "bignum/native/portable/multiplier.h"

// Division of public numbers. No divisor is zero.
namespace coprime::bignum {

template <typename Limb>
struct Divided {
    Number<Limb> quotient;
    Number<Limb> remainder;
};

template <typename Limb>
Divided<Limb> divideLong(const Number<Limb> &x, const Number<Limb> &divisor)
{
    if (x < divisor)
        return {{}, x};
    const std::size_t shift = divisor.size() * limbBits<Limb> - divisor.bitLength();
    std::vector<Limb> work(x.size() + 1);
    std::ranges::copy((x << shift).limbs(), work.begin());
    longDivide<Timing::Variable>(std::span(work), (divisor << shift).limbs());
    const std::span<const Limb> result = work;
    return {Number(result.subspan(divisor.size())), Number(result.first(divisor.size())) >> shift};
}

/// Barrett's method: with a reciprocal of the divisor, a division is two products.
template <typename Limb>
class BarrettDivisor {
public:
    /// Takes `step` limbs of the quotient at a time.
    BarrettDivisor(const Number<Limb> &divisor, std::size_t step, const Multiplier<Limb> &multiplier)
        : m_times(multiplier), m_divisor(divisor), m_step(step), m_reciprocal(reciprocal(step))
    {
    }

    Divided<Limb> divide(const Number<Limb> &x) const
    {
        const std::size_t size = m_divisor.size();
        const std::size_t steps = divideUp(std::max(x.size(), size + 1) - size, m_step);
        std::vector<Limb> quotient(steps * m_step + 1);
        Number<Limb> rest;
        for (std::size_t i = steps; i-- > 0;) {
            const bool isFirst = i + 1 == steps;
            Divided<Limb> part =
                divideOnce(isFirst ? x.slice(i * m_step)
                                   : (rest << m_step * limbBits<Limb>)+x.slice(i * m_step, m_step));
            std::ranges::copy(part.quotient.limbs(), &quotient[i * m_step]);
            rest = std::move(part.remainder);
        }
        return {Number(std::move(quotient)), std::move(rest)};
    }

private:
    using Value = Number<Limb>;

    static Value limbPower(std::size_t count) { return Value::of(1) << count * limbBits<Limb>; }

    /// B^(size + precision) / divisor, where B is a limb's range: never more, and only a few less.
    /// Each step of Newton's iteration nearly doubles the precision.
    Value reciprocal(std::size_t precision) const // NOLINT(misc-no-recursion): each level halves the length.
    {
        // Lower limbs of the divisor hardly matter. Rounding it up keeps the result from being too great.
        const std::size_t kept = std::min(m_divisor.size(), precision + 3);
        const Value leading = m_divisor.slice(m_divisor.size() - kept) + Value::of(kept < m_divisor.size());
        if (precision < std::max<std::size_t>(m_times.thresholds().barrett / 4, 6))
            return divideLong(limbPower(kept + precision), leading).quotient;

        const std::size_t half = precision / 2 + 2;
        const Value rough = reciprocal(half);
        const std::size_t dropped = kept - std::min(kept, half + 2);
        const Value error = (limbPower(kept + half) - m_times(rough, leading)).slice(dropped);
        return (rough << (precision - half) * limbBits<Limb>)+m_times(rough, error)
            .slice(kept + 2 * half - precision - dropped);
    }

    /// x has at most `step` limbs more than the divisor.
    Divided<Limb> divideOnce(const Value &x) const
    {
        Value quotient = m_times(x.slice(m_divisor.size() - 1), m_reciprocal).slice(m_step + 1);
        Value rest = x - m_times(quotient, m_divisor);
        Limb shortfall = 0;
        for (; rest >= m_divisor; ++shortfall)
            rest = std::move(rest) - m_divisor;
        return {std::move(quotient) + Value::of(shortfall), std::move(rest)};
    }

    const Multiplier<Limb> &m_times;
    Value m_divisor;
    std::size_t m_step;
    Value m_reciprocal;
};

template <typename Limb>
Divided<Limb> divide(const Number<Limb> &x, const Number<Limb> &divisor, const Multiplier<Limb> &multiplier)
{
    const std::size_t quotientSize = x.size() - std::min(x.size(), divisor.size());
    if (std::min(quotientSize, divisor.size()) < multiplier.thresholds().barrett)
        return divideLong(x, divisor);
    // Two short steps cost less than the longer reciprocal would.
    const std::size_t step = std::min(divideUp(quotientSize, 2), divisor.size());
    return BarrettDivisor(divisor, step, multiplier).divide(x);
}

} // namespace coprime::bignum
