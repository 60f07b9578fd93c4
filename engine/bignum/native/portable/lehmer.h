#pragma once

#include "bignum/native/portable/division.h"

#include <utility>

namespace coprime::bignum {

/// Lehmer's gcd of public numbers (Knuth, 4.5.2): Euclid's steps are found on the leading limbs, and then
/// applied to the whole numbers at once.
template <typename Limb>
class Lehmer {
public:
    static Number<Limb> gcd(const Number<Limb> &a, const Number<Limb> &b, const Multiplier<Limb> &multiplier)
    {
        return Lehmer(std::max(a, b), std::min(a, b), {}, multiplier).m_a;
    }

    /// x is below the modulus.
    static std::optional<Number<Limb>> inverse(const Number<Limb> &x, const Number<Limb> &modulus,
                                               const Multiplier<Limb> &multiplier)
    {
        const Lehmer run(modulus, x, Value::of(1), multiplier);
        if (run.m_a != Value::of(1))
            return std::nullopt;
        return run.m_isOddStep ? run.m_factorOfA : modulus - run.m_factorOfA;
    }

private:
    using Value = Number<Limb>;
    using SignedWide = typename LimbTraits<Limb>::SignedWide;

    /// After an even count of steps, (a, b) becomes (u0 a - v0 b, v1 b - u1 a); after an odd one, the
    /// negatives.
    struct Steps {
        Limb u0 = 1, v0 = 0, u1 = 0, v1 = 1;
        bool isOdd = false;
    };

    Lehmer(Value a, Value b, Value factorOfB, const Multiplier<Limb> &multiplier)
        : m_a(std::move(a)), m_b(std::move(b)), m_factorOfB(std::move(factorOfB))
    {
        while (!m_b.isZero()) {
            const Steps steps = leadingSteps();
            if (steps.v0 != 0)
                apply(steps);
            else
                divideOnce(multiplier);
        }
    }

    /// The steps that two limbs' worth of leading bits decide, by Jebelean's condition. Entries stay below a
    /// quarter of a limb's range.
    Steps leadingSteps() const
    {
        constexpr unsigned bits = limbBits<Limb>;
        const std::size_t position = std::max<std::size_t>(m_a.bitLength(), 2 * bits - 4) - (2 * bits - 4);
        const auto leading = [&](const Value &x) {
            return Wide<Limb>{limbs::bitsAt(x.limbs(), position + bits, bits)} << bits |
                   limbs::bitsAt(x.limbs(), position, bits);
        };
        Wide<Limb> a = leading(m_a);
        Wide<Limb> b = leading(m_b);
        for (Steps steps; b != 0;) {
            const Wide<Limb> quotient = a - b < b ? 1 : a / b;
            const Wide<Limb> rest = a - quotient * b;
            const Wide<Limb> v = steps.v0 + quotient * steps.v1;
            if (rest < v || b - rest < v + steps.v1)
                return steps;
            steps = {steps.u1, steps.v1, static_cast<Limb>(steps.u0 + quotient * steps.u1),
                     static_cast<Limb>(v), !steps.isOdd};
            a = std::exchange(b, rest);
        }
        return {};
    }

    /// p x + q y, or with `subtract`, p x - q y, which is not negative.
    template <bool subtract>
    static Value combine(Limb p, const Value &x, Limb q, const Value &y)
    {
        std::vector<Limb> result(std::max(x.size(), y.size()) + 1);
        const std::size_t both = std::min(x.size(), y.size());
        SignedWide sum = 0;
        const auto step = [&](std::size_t i, Limb ofX, Limb ofY) {
            const auto other = static_cast<SignedWide>(Wide<Limb>{q} * ofY);
            sum += static_cast<SignedWide>(Wide<Limb>{p} * ofX) + (subtract ? -other : other);
            result[i] = static_cast<Limb>(sum);
            sum >>= limbBits<Limb>;
        };
        for (std::size_t i = 0; i < both; ++i)
            step(i, x.limbs()[i], y.limbs()[i]);
        for (std::size_t i = both; i < result.size(); ++i)
            step(i, i < x.size() ? x.limbs()[i] : 0, i < y.size() ? y.limbs()[i] : 0);
        return Value(std::move(result));
    }

    void apply(const Steps &s)
    {
        Value a = s.isOdd ? combine<true>(s.v0, m_b, s.u0, m_a) : combine<true>(s.u0, m_a, s.v0, m_b);
        m_b = s.isOdd ? combine<true>(s.u1, m_a, s.v1, m_b) : combine<true>(s.v1, m_b, s.u1, m_a);
        m_a = std::move(a);
        if (!m_factorOfB.isZero()) {
            Value factor = combine<false>(s.u0, m_factorOfA, s.v0, m_factorOfB);
            m_factorOfB = combine<false>(s.u1, m_factorOfA, s.v1, m_factorOfB);
            m_factorOfA = std::move(factor);
        }
        m_isOddStep ^= s.isOdd;
    }

    void divideOnce(const Multiplier<Limb> &multiplier)
    {
        Divided<Limb> divided = divide(m_a, m_b, multiplier);
        m_a = std::exchange(m_b, std::move(divided.remainder));
        Value factor = m_factorOfA + multiplier(divided.quotient, m_factorOfB);
        m_factorOfA = std::exchange(m_factorOfB, std::move(factor));
        m_isOddStep = !m_isOddStep;
    }

    Value m_a;
    Value m_b;
    /// Modulo the first a, each number is its factor times the first b. The factors' signs alternate: that of
    /// a is positive after an odd count of steps. Both are zero if they are not wanted.
    Value m_factorOfA;
    Value m_factorOfB;
    bool m_isOddStep = false;
};

} // namespace coprime::bignum
