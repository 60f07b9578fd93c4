#include "bignum/native/vector/target.h"
#include "bignum/native/vector/x86.h"

#include <immintrin.h>

COPRIME_BEGIN_TARGET("avx512f,avx512ifma")

#include "bignum/native/vector/ifma_lanes.h"
#include "bignum/native/vector/lane_montgomery.h"

namespace coprime::bignum {

/// The instructions behind IfmaLanes. A set of lanes is a bit a lane. The forms with a full mask stand in
/// for the plain ones, in which GCC 12 sees an uninitialised value.
struct Avx512Instructions {
    using Vector = Digit __attribute__((vector_size(64)));

    static Vector load(const Digit *from) { return Vector(_mm512_loadu_si512(from)); }
    static void store(Digit *to, Vector x) { _mm512_store_si512(to, __m512i(x)); }

    /// One digit of each number of the group, repeated.
    template <int Group>
    static Vector broadcast(const Digit *from)
    {
        if constexpr (Group == 1)
            return Vector{} + *from;
        else if constexpr (Group == 2)
            return Vector(_mm512_maskz_broadcast_i32x4(
                0xFFFF, _mm_loadu_si128(reinterpret_cast<const __m128i *>(from))));
        else
            return load(from);
    }

    /// Moves each digit up a column; the lowest comes from the top of the vector below.
    template <int Group>
    static Vector shiftIn(Vector below, Vector x)
    {
        if constexpr (Group == 8)
            return below;
        else
            return Vector(_mm512_maskz_alignr_epi64(0xFF, __m512i(x), __m512i(below), 8 - Group));
    }

    static Vector addLowHalves(Vector sum, Vector a, Vector b)
    {
        return Vector(_mm512_madd52lo_epu64(__m512i(sum), __m512i(a), __m512i(b)));
    }
    static Vector addHighHalves(Vector sum, Vector a, Vector b)
    {
        return Vector(_mm512_madd52hi_epu64(__m512i(sum), __m512i(a), __m512i(b)));
    }

    static unsigned equalLanes(Vector a, Vector b) { return _mm512_cmpeq_epu64_mask(__m512i(a), __m512i(b)); }
    static unsigned greaterLanes(Vector a, Vector b)
    {
        return _mm512_cmpgt_epu64_mask(__m512i(a), __m512i(b));
    }

    static Vector onesWhere(unsigned lanes)
    {
        return Vector(_mm512_maskz_set1_epi64(static_cast<__mmask8>(lanes), -1));
    }
    static Vector incrementWhere(unsigned lanes, Vector x)
    {
        return Vector(_mm512_mask_add_epi64(__m512i(x), static_cast<__mmask8>(lanes), __m512i(x),
                                            _mm512_set1_epi64(1)));
    }
};

} // namespace coprime::bignum

COPRIME_END_TARGET

coprime::bignum::LaneKernels coprime::bignum::ifmaKernels()
{
    return laneKernelsOf<IfmaLanes<Avx512Instructions>>();
}
