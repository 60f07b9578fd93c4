#pragma once

#include "base/constant_time.h"

#include <algorithm>
#include <cstdint>
#include <span>

// Linear-time steps on little-endian limbs, all in constant time. The first span sets the length; the
// others are at least as long unless a function says otherwise, and an output may be one of the inputs.
namespace coprime::bignum {

template <typename Limb>
struct LimbTraits;

template <>
struct LimbTraits<std::uint32_t> {
    using Wide = std::uint64_t;
    using SignedWide = std::int64_t;
};

#ifdef __SIZEOF_INT128__
template <>
struct LimbTraits<std::uint64_t> {
    using Wide = __uint128_t;
    using SignedWide = __int128_t;
};
/// The widest limb that the processor multiplies.
using Word = std::uint64_t;
#else
using Word = std::uint32_t;
#endif

template <typename Limb>
using Wide = typename LimbTraits<Limb>::Wide;
template <typename Limb>
constexpr unsigned limbBits = std::numeric_limits<Limb>::digits;
constexpr unsigned wordBits = limbBits<Word>;

enum class Timing { Constant, Variable };

/// An input of a function whose output decides the limb type.
template <typename Limb>
using In = std::type_identity_t<std::span<const Limb>>;

constexpr std::size_t divideUp(std::size_t count, std::size_t unit)
{
    return (count + unit - 1) / unit;
}

namespace limbs {

/// Returns a + b + carry, and sets the carry.
template <typename Limb>
Limb addCarry(Limb a, Limb b, Limb &carry)
{
    const Limb partial = a + b;
    const Limb sum = partial + carry;
    carry = static_cast<Limb>(partial < a) + static_cast<Limb>(sum < partial);
    return sum;
}

/// Returns a - b - borrow, and sets the borrow.
template <typename Limb>
Limb subtractBorrow(Limb a, Limb b, Limb &borrow)
{
    const Limb partial = a - b;
    const Limb difference = partial - borrow;
    borrow = static_cast<Limb>(a < b) + static_cast<Limb>(partial < borrow);
    return difference;
}

/// out = a + b, where b may be shorter. Returns the carry.
template <typename Limb>
Limb add(std::span<Limb> out, In<Limb> a, In<Limb> b)
{
    Limb carry = 0;
    std::size_t i = 0;
    for (const std::size_t both = std::min(out.size(), b.size()); i < both; ++i)
        out[i] = addCarry(a[i], b[i], carry);
    for (; i < out.size(); ++i)
        out[i] = addCarry(a[i], Limb{0}, carry);
    return carry;
}

/// out = a - b, where b may be shorter. Returns the borrow.
template <typename Limb>
Limb subtract(std::span<Limb> out, In<Limb> a, In<Limb> b)
{
    Limb borrow = 0;
    std::size_t i = 0;
    for (const std::size_t both = std::min(out.size(), b.size()); i < both; ++i)
        out[i] = subtractBorrow(a[i], b[i], borrow);
    for (; i < out.size(); ++i)
        out[i] = subtractBorrow(a[i], Limb{0}, borrow);
    return borrow;
}

/// x += y if the condition holds. Returns the carry.
template <typename Limb>
Limb addIf(Mask<Limb> condition, std::span<Limb> x, In<Limb> y)
{
    Limb carry = 0;
    for (std::size_t i = 0; i < x.size(); ++i)
        x[i] = addCarry(x[i], condition.keep(y[i]), carry);
    return carry;
}

template <typename Limb>
void copyIf(Mask<Limb> condition, std::span<Limb> to, In<Limb> from)
{
    for (std::size_t i = 0; i < to.size(); ++i)
        to[i] = condition.select(from[i], to[i]);
}

/// Takes a value below 2m, given as x and one more bit above it, to below m.
template <typename Limb>
void reduceOnce(std::span<Limb> x, Limb topBit, In<Limb> m)
{
    const Limb borrow = subtract(x, x, m);
    addIf(Mask<Limb>::ofBit(borrow & ~topBit), x, m);
}

/// x += a * factor. Returns the limb that is carried out.
template <typename Limb>
Limb addProduct(std::span<Limb> x, In<Limb> a, Limb factor)
{
    Limb carry = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const Wide<Limb> sum = Wide<Limb>{a[i]} * factor + x[i] + carry;
        x[i] = static_cast<Limb>(sum);
        carry = static_cast<Limb>(sum >> limbBits<Limb>);
    }
    return carry;
}

/// x -= a * factor. Returns the limb that is borrowed.
template <typename Limb>
Limb subtractProduct(std::span<Limb> x, In<Limb> a, Limb factor)
{
    Limb carry = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const Wide<Limb> sum = Wide<Limb>{a[i]} * factor + static_cast<Limb>(~x[i]) + carry;
        x[i] = ~static_cast<Limb>(sum);
        carry = static_cast<Limb>(sum >> limbBits<Limb>);
    }
    return carry;
}

/// x = 2x + bit. Returns the bit that is shifted out.
template <typename Limb>
Limb shiftIn(std::span<Limb> x, Limb bit)
{
    for (Limb &limb : x) {
        const Limb top = limb >> (limbBits<Limb> - 1);
        limb = (limb << 1U) | bit;
        bit = top;
    }
    return bit;
}

/// The inverse of an odd limb modulo the limb's range, by Newton's iteration.
template <typename Limb>
constexpr Limb invert(Limb odd)
{
    Limb inverse = (3 * odd) ^ 2U; // Right in five bits.
    for (unsigned bits = 5; bits < limbBits<Limb>; bits *= 2)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/// `count` bits of x, at most 64, from a public position. Bits past the end are zero.
template <typename Limb>
[[gnu::always_inline]] inline std::uint64_t bitsAt(std::span<const Limb> x, std::size_t position,
                                                   unsigned count)
{
    std::size_t index = position / limbBits<Limb>;
    if (index >= x.size())
        return 0;
    const unsigned skipped = position % limbBits<Limb>;
    std::uint64_t bits = x[index] >> skipped;
    for (unsigned have = limbBits<Limb> - skipped; have < count && ++index < x.size(); have += limbBits<Limb>)
        bits |= std::uint64_t{x[index]} << have;
    return bits & (~std::uint64_t{0} >> (64 - count));
}

/// Sets bits of x from a public position, where x has zeros. Bits past the end are dropped.
template <typename Limb>
[[gnu::always_inline]] inline void putBits(std::span<Limb> x, std::size_t position, std::uint64_t bits)
{
    std::size_t index = position / limbBits<Limb>;
    if (index >= x.size())
        return;
    const unsigned skipped = position % limbBits<Limb>;
    x[index] |= static_cast<Limb>(bits << skipped);
    for (unsigned done = limbBits<Limb> - skipped; done < 64 && ++index < x.size(); done += limbBits<Limb>)
        x[index] |= static_cast<Limb>(bits >> done);
}

} // namespace limbs
} // namespace coprime::bignum
