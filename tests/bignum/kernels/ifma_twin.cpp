#include "kernels/tested.h"

#ifdef COPRIME_IFMA_TWIN

#include "bignum/native/vector/ifma_lanes.h"
#include "bignum/native/vector/lane_montgomery.h"
#include "bignum/native/vector/vector_backend.h"
#include "bignum/small_primes.h"

#include <cstring>

namespace coprime::test {
namespace {

using bignum::Digit;

/// Each function does what Intel's manual says of the instruction in Avx512Instructions, in constant time.
/// None is inlined, which would only make the build slow.
struct TwinInstructions {
    using Vector = Digit __attribute__((vector_size(64)));

    static Vector load(const Digit *from)
    {
        Vector x;
        std::memcpy(&x, from, sizeof x);
        return x;
    }

    /// The real instruction faults on such an address.
    [[gnu::noinline]] static void store(Digit *to, Vector x)
    {
        if (reinterpret_cast<std::uintptr_t>(to) % sizeof x != 0)
            std::abort();
        std::memcpy(to, &x, sizeof x);
    }

    template <int Group>
    static Vector broadcast(const Digit *from)
    {
        return eachLane([&](unsigned i) { return from[i % Group]; });
    }

    template <int Group>
    static Vector shiftIn(Vector below, Vector x)
    {
        return eachLane([&](unsigned i) { return i < Group ? below[i + 8 - Group] : x[i - Group]; });
    }

    static Vector addLowHalves(Vector sum, Vector a, Vector b)
    {
        return eachLane([&](unsigned i) { return sum[i] + (a[i] * b[i] & low52); });
    }
    static Vector addHighHalves(Vector sum, Vector a, Vector b)
    {
        return eachLane([&](unsigned i) {
            return sum[i] + static_cast<Digit>(__uint128_t{a[i] & low52} * (b[i] & low52) >> 52U);
        });
    }

    static unsigned equalLanes(Vector a, Vector b) { return lanesWhere(Mask<Digit>::isEqual, a, b); }
    static unsigned greaterLanes(Vector a, Vector b) { return lanesWhere(Mask<Digit>::isLess, b, a); }

    static Vector onesWhere(unsigned lanes)
    {
        return eachLane([&](unsigned i) { return Mask<Digit>::ofBit(lanes >> i).keep(~Digit{0}); });
    }
    static Vector incrementWhere(unsigned lanes, Vector x) { return x - onesWhere(lanes); }

private:
    static constexpr Digit low52 = (Digit{1} << 52U) - 1;

    template <typename Function>
    [[gnu::noinline]] static Vector eachLane(Function lane)
    {
        return Vector{lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)};
    }

    [[gnu::noinline]] static unsigned lanesWhere(Mask<Digit> (*compare)(Digit, Digit), Vector a, Vector b)
    {
        unsigned lanes = 0;
        for (unsigned i = 0; i < 8; ++i)
            lanes |= static_cast<unsigned>(compare(a[i], b[i]).bit()) << i;
        return lanes;
    }
};

} // namespace

const bignum::Backend &ifmaTwin()
{
    static const bignum::VectorBackend twin(
        "ifma-twin", bignum::laneKernelsOf<bignum::IfmaLanes<TwinInstructions>>(), bignum::hasFactorBelow);
    return twin;
}

} // namespace coprime::test

#endif
