#pragma once

#include "bignum/limbs.h"

// Comba's method: a product is summed a column at a time, in registers. All in constant time.
namespace coprime::bignum {

/// A sum of products of limbs, three limbs wide.
template <typename Limb>
class Column {
public:
    [[gnu::always_inline]] void add(Wide<Limb> value)
    {
        m_low += value;
        m_top += static_cast<Limb>(m_low < value);
    }
    [[gnu::always_inline]] void addProduct(Limb a, Limb b) { add(Wide<Limb>{a} * b); }

    /// Adds a[0]b[0] + a[1]b[-1] + ...
    [[gnu::always_inline]] void addProducts(const Limb *a, const Limb *b, std::size_t count)
    {
        for (const Limb *const end = a + (count & ~std::size_t{3}); a != end; a += 4, b -= 4) {
            addProduct(a[0], b[0]);
            addProduct(a[1], b[-1]);
            addProduct(a[2], b[-2]);
            addProduct(a[3], b[-3]);
        }
        if (count & 2U) {
            addProduct(a[0], b[0]);
            addProduct(a[1], b[-1]);
            a += 2;
            b -= 2;
        }
        if (count & 1U)
            addProduct(a[0], b[0]);
    }

    [[gnu::always_inline]] void addTwice(const Column &other)
    {
        add(other.m_low << 1U);
        m_top += (other.m_top << 1U) | static_cast<Limb>(other.m_low >> (2 * limbBits<Limb> - 1));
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

/// `out` is as long as both factors, which are not empty, and overlaps neither.
template <typename Limb>
[[gnu::noinline]] void combaMultiply(std::span<Limb> out, In<Limb> a, In<Limb> b)
{
    Column<Limb> column;
    for (std::size_t k = 0; k + 1 < out.size(); ++k) {
        const std::size_t first = k < b.size() ? 0 : k - b.size() + 1;
        column.addProducts(a.data() + first, b.data() + (k - first), std::min(k + 1, a.size()) - first);
        out.data()[k] = column.shift();
    }
    out.back() = column.lowest();
}

/// Each product off the diagonal is computed once.
template <typename Limb>
[[gnu::noinline]] void combaSquare(std::span<Limb> out, In<Limb> a)
{
    Column<Limb> column;
    for (std::size_t k = 0; k + 1 < out.size(); ++k) {
        const std::size_t first = k < a.size() ? 0 : k - a.size() + 1;
        Column<Limb> half;
        half.addProducts(a.data() + first, a.data() + (k - first), (k + 1) / 2 - first);
        column.addTwice(half);
        if (k % 2 == 0)
            column.addProduct(a.data()[k / 2], a.data()[k / 2]);
        out.data()[k] = column.shift();
    }
    out.back() = column.lowest();
}

/// Montgomery's reduction: out = x / R mod m, for x below mR, where R is the range of m's limbs.
/// x, which is twice as long as m, is overwritten. `inverse` is -1 / m modulo a limb's range.
template <typename Limb>
[[gnu::noinline]] void montgomeryReduce(std::span<Limb> out, std::span<Limb> x, In<Limb> m, Limb inverse)
{
    const std::size_t size = m.size();
    Limb *const t = x.data(); // Its low half becomes the quotient.
    Column<Limb> column;
    for (std::size_t k = 0; k < size; ++k) {
        column.add(t[k]);
        column.addProducts(t, m.data() + k, k);
        t[k] = column.lowest() * inverse;
        column.addProduct(t[k], m[0]);
        column.shift();
    }
    for (std::size_t k = 1; k <= size; ++k) {
        column.add(t[size + k - 1]);
        column.addProducts(t + k, &m.back(), size - k);
        t[k - 1] = column.shift();
    }
    const Limb borrow = limbs::subtract(out, x, m);
    limbs::copyIf(Mask<Limb>::ofBit(borrow & ~column.lowest()), out, x);
}

} // namespace coprime::bignum
