#pragma once

#include "bignum/limbs.h"

// Comba's method: a product is summed a column at a time, in registers. One factor is taken in strips of a
// fixed number of limbs, so that a column is straight-line code. All in constant time.
namespace coprime::bignum {

constexpr std::size_t stripLimbs = 8;

/// A sum of products of limbs, three limbs wide.
template <typename Limb>
class Column {
public:
    [[gnu::always_inline]] void add(Wide<Limb> value)
    {
        // Without the barrier, the compiler collects the carries in registers and adds them later.
        m_top = barrier(m_top + static_cast<Limb>(__builtin_add_overflow(m_low, value, &m_low)));
    }
    [[gnu::always_inline]] void addProduct(Limb a, Limb b) { add(Wide<Limb>{a} * b); }

    /// Adds a[column - j] b[j] for j from `first` to before `end`, both of which are constants.
    [[gnu::always_inline]] void addProducts(const Limb *a, const Limb *b, std::size_t column,
                                            std::size_t first, std::size_t end)
    {
#pragma GCC unroll 8
        for (std::size_t j = first; j < end; ++j)
            addProduct(a[column - j], b[j]);
    }

    /// Only to a column that holds no more than a carry or two.
    [[gnu::always_inline]] void addLimb(Limb limb) { m_low += limb; }

    [[gnu::always_inline]] void addTwice(const Column &other)
    {
        add(other.m_low);
        add(other.m_low);
        m_top += 2 * other.m_top;
    }

    Limb lowest() const { return static_cast<Limb>(m_low); }

    /// Takes the lowest limb out. What is left is the carry into the next column.
    [[gnu::always_inline]] Limb shift()
    {
        const Limb limb = lowest();
        m_low = (m_low >> limbBits<Limb>) | (Wide<Limb>{m_top} << limbBits<Limb>);
        m_top = 0;
        return limb;
    }

private:
    Wide<Limb> m_low = 0;
    Limb m_top = 0;
};

/// The columns of x += ab that follow the first `width`, where b has `width` limbs and a no fewer.
/// `carry` enters at the limb past the end of a. Returns the carry out.
template <std::size_t width, typename Limb>
[[gnu::noinline]] Limb finishStrip(Column<Limb> column, Limb *x, In<Limb> a, const Limb *b, Limb carry)
{
    for (std::size_t k = width; k < a.size(); ++k) {
        column.addLimb(x[k]);
        column.addProducts(a.data(), b, k, 0, width);
        x[k] = column.shift();
    }
    column.addLimb(carry);
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) {
        column.addLimb(x[a.size() + k]);
        column.addProducts(a.data(), b, a.size() + k, k + 1, width);
        x[a.size() + k] = column.shift();
    }
    return column.lowest();
}

/// x += ab, where the sum fits.
template <std::size_t width, typename Limb>
[[gnu::noinline]] void addStrip(Limb *x, In<Limb> a, const Limb *b)
{
    Column<Limb> column;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) {
        column.addLimb(x[k]);
        column.addProducts(a.data(), b, k, 0, k + 1);
        x[k] = column.shift();
    }
    finishStrip<width>(column, x, a, b, Limb{0});
}

/// Adds the multiple of m that clears `width` limbs of x, and leaves its factor in them.
template <std::size_t width, typename Limb>
[[gnu::noinline]] Limb reduceStrip(Limb *x, In<Limb> m, Limb inverse, Limb carry)
{
    Column<Limb> column;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) {
        column.addLimb(x[k]);
        column.addProducts(m.data(), x, k, 0, k);
        x[k] = column.lowest() * inverse;
        column.addProduct(x[k], m[0]);
        column.shift();
    }
    return finishStrip<width>(column, x, m, x, carry);
}

/// x = 2x + a^2 + carry, on `width` limbs of a and twice as many of x. Returns the carry out.
template <std::size_t width, typename Limb>
[[gnu::noinline]] Limb addSquare(Limb *x, const Limb *a, Limb carry)
{
    Column<Limb> column;
    column.addLimb(carry);
#pragma GCC unroll 16
    for (std::size_t k = 0; k < 2 * width; ++k) {
        Column<Limb> half;
        half.addLimb(x[k]);
        half.addProducts(a, a, k, k < width ? 0 : k - width + 1, (k + 1) / 2);
        column.addTwice(half);
        if (k % 2 == 0)
            column.addProduct(a[k / 2], a[k / 2]);
        x[k] = column.shift();
    }
    return column.lowest();
}

/// Calls `work(width, first)` for the strips of so many limbs: single limbs, until whole strips are left.
template <typename Work>
void forEachStrip(std::size_t size, Work work)
{
    std::size_t first = 0;
    for (; first < size % stripLimbs; ++first)
        work(std::integral_constant<std::size_t, 1>(), first);
    for (; first < size; first += stripLimbs)
        work(std::integral_constant<std::size_t, stripLimbs>(), first);
}

/// `out` is as long as both factors, and overlaps neither.
template <typename Limb>
void combaMultiply(std::span<Limb> out, In<Limb> a, In<Limb> b)
{
    if (a.size() < b.size())
        std::swap(a, b);
    std::ranges::fill(out, 0);
    forEachStrip(b.size(), [&](auto width, std::size_t i) { addStrip<width>(&out[i], a, &b[i]); });
}

/// Each product off the diagonal is computed once.
template <typename Limb>
void combaSquare(std::span<Limb> out, In<Limb> a)
{
    std::ranges::fill(out, 0);
    Limb carry = 0;
    forEachStrip(a.size(), [&](auto width, std::size_t i) {
        if (i + width < a.size())
            addStrip<width>(&out[2 * i + width], a.subspan(i + width), &a[i]);
        carry = addSquare<width>(&out[2 * i], &a[i], carry);
    });
}

/// Montgomery's reduction: out = x / R mod m, for x below mR, where R is the range of m's limbs.
/// x, which is twice as long as m, is overwritten. `inverse` is -1 / m modulo a limb's range.
template <typename Limb>
void montgomeryReduce(std::span<Limb> out, std::span<Limb> x, In<Limb> m, Limb inverse)
{
    Limb carry = 0;
    forEachStrip(m.size(),
                 [&](auto width, std::size_t i) { carry = reduceStrip<width>(&x[i], m, inverse, carry); });
    const std::span<Limb> high = x.last(m.size());
    const Limb borrow = limbs::subtract(out, high, m);
    limbs::copyIf(Mask<Limb>::ofBit(borrow & ~carry), out, high);
}

} // namespace coprime::bignum
