#pragma once

#include "bignum/limbs.h"

namespace coprime::bignum {

/// Divides by a limb whose highest bit is set, with multiplications only, because a division instruction
/// takes a time that depends on its operands. After Möller and Granlund, "Improved division by invariant
/// integers", 2011.
template <typename Limb>
class LimbDivisor {
public:
    explicit LimbDivisor(Limb divisor) : m_divisor(divisor)
    {
        // The reciprocal is (B^2 - 1) / divisor - B, where B is the limb's range.
        Limb rest = ~divisor;
        for (unsigned i = 0; i < limbBits<Limb>; ++i) {
            const Limb shifted = (rest << 1U) | 1U;
            const Flag fits = Flag::ofBit(rest >> (limbBits<Limb> - 1)) | ~Flag::isLess(shifted, divisor);
            rest = shifted - fits.keep(divisor);
            m_reciprocal = (m_reciprocal << 1U) | fits.bit();
        }
    }

    /// The quotient of two limbs, or all ones if `high` equals the divisor. It is never greater.
    Limb quotient(Limb high, Limb low) const
    {
        const Wide<Limb> estimate =
            Wide<Limb>{m_reciprocal} * high + (Wide<Limb>{high} << limbBits<Limb> | low);
        Limb result = static_cast<Limb>(estimate >> limbBits<Limb>) + 1;
        Limb rest = low - result * m_divisor;
        const Flag tooGreat = Flag::isLess(static_cast<Limb>(estimate), rest);
        rest += tooGreat.keep(m_divisor);
        result += (~Flag::isLess(rest, m_divisor)).bit() - tooGreat.bit();
        return Flag::isEqual(high, m_divisor).select(~Limb{0}, result);
    }

private:
    using Flag = Mask<Limb>;

    Limb m_divisor;
    Limb m_reciprocal = 0;
};

/// Knuth's algorithm D, in place. The divisor's highest bit is set, and as many of the highest limbs of x
/// are below it. Leaves the remainder in the lowest limbs of x, and the quotient above it.
template <Timing timing, typename Limb>
void longDivide(std::span<Limb> x, In<Limb> divisor)
{
    const std::size_t size = divisor.size();
    const LimbDivisor<Limb> leading(divisor.back());
    for (std::size_t i = x.size() - size; i-- > 0;) {
        const std::span<Limb> window = x.subspan(i, size);
        Limb digit = leading.quotient(x[i + size], window.back());
        Limb top = x[i + size] - limbs::subtractProduct(window, divisor, digit);
        // The estimate is at most two too great.
        for (int step = 0; step < 2 && (timing == Timing::Constant || top != 0); ++step) {
            const Mask<Limb> negative = ~Mask<Limb>::isZero(top);
            top += limbs::addIf(negative, window, divisor);
            digit -= negative.bit();
        }
        x[i + size] = digit;
    }
}

} // namespace coprime::bignum
