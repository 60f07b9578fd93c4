#pragma once

#include "bignum/native/vector/lane_kernel.h"

namespace coprime::bignum {

/// Eight lanes of unsigned 52-bit digits. `Instructions` supplies single AVX-512 instructions, so that the
/// tests can run all the logic on a plain C++ twin of them, on any processor and under Valgrind.
template <typename Instructions>
class IfmaLanes : public Instructions {
public:
    using Vector = typename Instructions::Vector;
    struct Sum {
        Vector low;
        Vector high;
    };
    struct Carry {
        Vector excess;
        unsigned ripple; ///< For each number of the group, a bit that enters its lowest lane.
    };

    static constexpr int width = 8;
    static constexpr unsigned maxDigitBits = 52;
    /// For weigh(). The highest bit picks the plain digit, and the others are a mask for that of twice(),
    /// whose lowest bit comes from the digit below.
    static constexpr std::array diagonalWeights{Digit{1} << 63U, (~Digit{0} >> 1U) - 1, ~Digit{0} >> 1U};
    /// Both halves of so many products, doubled, fit a lane.
    static constexpr std::size_t maxRows(unsigned) { return 1000; }

    explicit IfmaLanes(unsigned) {}

    template <int Group>
    static Vector loadRow(const Digit *from)
    {
        return Instructions::load(from);
    }
    static Vector add(Vector a, Vector b) { return a + b; }
    static Vector bitAnd(Vector a, Vector b) { return a & b; }
    static Vector bitOr(Vector a, Vector b) { return a | b; }
    static Vector splat(Digit bits) { return Vector{} + bits; }
    static Vector isEqual(Vector a, Vector b)
    {
        return Instructions::onesWhere(Instructions::equalLanes(a, b));
    }
    static Vector fromIntegers(Vector x) { return x; }
    static Vector toIntegers(Vector x) { return x; }

    template <int Group>
    static Vector twice(Vector below, Vector x)
    {
        // The multiplier ignores the bit that this leaves above each digit.
        return (x + x) | (Instructions::template shiftIn<Group>(below, x) >> (maxDigitBits - 1));
    }

    static Vector weigh(Vector once, Vector twice, Vector weights)
    {
        return (once & -(weights >> 63U)) | (twice & weights);
    }

    Sum emptySum() const { return {Vector{}, Vector{}}; }
    Vector highHalves(const Sum &sum) const { return sum.high; }

    static void addProduct(Sum &sum, Vector a, Vector b)
    {
        sum.low = Instructions::addLowHalves(sum.low, a, b);
        sum.high = Instructions::addHighHalves(sum.high, a, b);
    }

    /// Digits have no room to spare, so a carry may ripple any distance.
    template <int Group>
    Vector normalise(Vector total, Carry &carry) const
    {
        const Vector below = carry.excess;
        if constexpr (Group == width) {
            total += below;
            carry.excess = total >> maxDigitBits;
            return total & digitMask;
        } else {
            carry.excess = total >> maxDigitBits;
            total = (total & digitMask) + Instructions::template shiftIn<Group>(below, carry.excess);
            const unsigned receiving =
                ripple<Group>(Instructions::greaterLanes(total, splat(digitMask)),
                              Instructions::equalLanes(total, splat(digitMask)), carry.ripple);
            return Instructions::incrementWhere(receiving, total) & digitMask;
        }
    }

private:
    static constexpr Digit digitMask = (Digit{1} << maxDigitBits) - 1;

    /// The lanes that receive a one, given those that overflow and those that would pass a one on.
    /// An addition of the two bit sets does the rippling; the lanes of the other number let it through.
    template <int Group>
    static unsigned ripple(unsigned overflowing, unsigned full, unsigned &entering)
    {
        unsigned receiving = 0;
#pragma GCC unroll 2
        for (unsigned number = 0; number < Group; ++number) {
            const unsigned own = Group == 1 ? 0x1FFU : 0x155U << number;
            const unsigned passing = full | (~own & 0x3FFU);
            receiving |= ((((overflowing << Group | entering) & own) + passing) ^ passing) & own;
        }
        entering = receiving >> unsigned{width};
        return receiving & 0xFFU;
    }
};

} // namespace coprime::bignum
