#include "bignum/native/vector/target.h"
#include "bignum/native/vector/x86.h"

#include <bit>

#include <immintrin.h>

COPRIME_BEGIN_TARGET("avx2,fma")

#include "bignum/native/vector/lane_montgomery.h"

namespace coprime::bignum {

/// Four lanes of signed digits of up to 48 bits, held as doubles. Two fused multiply-adds give the exact
/// product of two such digits, three times the bits of AVX2's integer multiplication for twice the
/// instructions. Every value is an integer, so no operation meets a subnormal, whose timing would differ.
///
/// With w bits to a digit, a digit is within 2^(w-1) + 2^9 of zero. Rounding must be to nearest.
class Avx2Lanes {
public:
    using Vector = double __attribute__((vector_size(32)));
    struct Sum {
        Vector low;
        Vector high; ///< Offset by 1.5 * 2^(52+w), where doubles are 2^w apart.
    };
    using Carry = Vector;

    static constexpr int width = 4;
    static constexpr unsigned maxDigitBits = 48;
    static constexpr std::array diagonalWeights{std::bit_cast<Digit>(1.0), std::bit_cast<Digit>(2.0),
                                                std::bit_cast<Digit>(2.0)};
    /// So many products sum to less than 2^(51+w), and a column's total stays below 2^53.
    static constexpr std::size_t maxRows(unsigned digitBits)
    {
        return (std::size_t{1} << (53 - digitBits)) - 1;
    }

    explicit Avx2Lanes(unsigned digitBits)
        : m_offset(_mm256_set1_pd(integerOffset * static_cast<double>(Digit{1} << digitBits))),
          m_scale(splat(Digit{1023 - digitBits} << 52U))
    {
    }

    static Vector load(const Digit *from) { return _mm256_loadu_pd(reinterpret_cast<const double *>(from)); }
    /// Keeps the compiler from loading an unaligned vector twice, as an operand of both multiplications.
    template <int Group>
    static Vector loadRow(const Digit *from)
    {
        return Group > 1 ? load(from)
                         : _mm256_castsi256_pd(_mm256_lddqu_si256(reinterpret_cast<const __m256i *>(from)));
    }
    static void store(Digit *to, Vector x) { _mm256_store_pd(reinterpret_cast<double *>(to), x); }
    static Vector splat(Digit bits)
    {
        return _mm256_castsi256_pd(_mm256_set1_epi64x(static_cast<long long>(bits)));
    }

    /// One digit of each number of the group, repeated.
    template <int Group>
    static Vector broadcast(const Digit *from)
    {
        if constexpr (Group == 1)
            return splat(*from);
        else if constexpr (Group == 2)
            return _mm256_broadcast_pd(reinterpret_cast<const __m128d *>(from));
        else
            return load(from);
    }

    /// Moves each digit up a column; the lowest comes from the top of the vector below.
    template <int Group>
    static Vector shiftIn(Vector below, Vector x)
    {
        if constexpr (Group == width) {
            return below;
        } else {
            const Vector byTwo = _mm256_permute2f128_pd(below, x, 0x21);
            return Group == 2 ? byTwo : _mm256_shuffle_pd(byTwo, x, 0b0101);
        }
    }

    static Vector add(Vector a, Vector b) { return a + b; }
    static Vector bitAnd(Vector a, Vector b) { return _mm256_and_pd(a, b); }
    static Vector bitOr(Vector a, Vector b) { return _mm256_or_pd(a, b); }
    static Vector isEqual(Vector a, Vector b)
    {
        return _mm256_castsi256_pd(_mm256_cmpeq_epi64(bits(a), bits(b)));
    }

    static Vector fromIntegers(Vector x)
    {
        return _mm256_castsi256_pd(bits(x) + bits(_mm256_set1_pd(integerOffset))) - integerOffset;
    }
    static Vector toIntegers(Vector x)
    {
        return _mm256_castsi256_pd(bits(x + integerOffset) - bits(_mm256_set1_pd(integerOffset)));
    }

    template <int Group>
    static Vector twice(Vector, Vector x)
    {
        return x + x;
    }

    static Vector weigh(Vector once, Vector, Vector weights) { return once * weights; }

    Sum emptySum() const { return {Vector{}, m_offset}; }

    /// The high sum takes the product rounded to a multiple of 2^w, and the low sum what was rounded off.
    static void addProduct(Sum &sum, Vector a, Vector b)
    {
        const Vector high = _mm256_fmadd_pd(a, b, sum.high);
        sum.low += _mm256_fmadd_pd(a, b, sum.high - high);
        sum.high = high;
    }

    Vector highHalves(const Sum &sum) const
    {
        return _mm256_fmsub_pd(sum.high, m_scale, _mm256_set1_pd(integerOffset));
    }

    /// Digits have room for a carry, so it moves one column and no further.
    template <int Group>
    Vector normalise(Vector total, Carry &carry) const
    {
        const Vector below = carry;
        carry = (total + m_offset) - m_offset;
        return _mm256_fmadd_pd(shiftIn<Group>(below, carry), m_scale, total - carry);
    }

private:
    /// Doubles round this are one apart, and their low bits are an integer's.
    static constexpr double integerOffset = 0x1.8p52;

    static __m256i bits(Vector x) { return _mm256_castpd_si256(x); }

    Vector m_offset;
    Vector m_scale; ///< 2^-w
};

} // namespace coprime::bignum

COPRIME_END_TARGET

coprime::bignum::LaneKernels coprime::bignum::avx2Kernels()
{
    return laneKernelsOf<Avx2Lanes>();
}
