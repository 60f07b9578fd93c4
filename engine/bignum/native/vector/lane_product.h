#pragma once

#include "bignum/native/vector/lane_kernel.h"

// The products of a vector kernel, for any lane type and any group size.
//
// A vector holds `Lanes::width / Group` neighbouring columns of a product. It gathers them in registers, a
// row at a time: one digit of a, broadcast, times a vector of digits of b. A product is two triangles, its
// low and its high half. Each is walked a block of vectors at a time, which hides the multiplier's latency;
// the vectors of a block differ in length, and drop out one after another so that no row is wasted.
namespace coprime::bignum {

enum class Part { Low, High };
enum class Factors { Different, Same };

template <typename Lanes, int Group>
class LaneProduct {
public:
    using Vector = typename Lanes::Vector;
    using Sum = typename Lanes::Sum;
    /// The columns in a vector.
    static constexpr std::ptrdiff_t columns = Lanes::width / Group;

    /// For a square, b is twice a, as Lanes::twice() gives it.
    LaneProduct(const Lanes &lanes, std::size_t digits, const Digit *a, const Digit *b)
        : m_lanes(lanes), m_digits(static_cast<std::ptrdiff_t>(digits)), m_a(a), m_b(b)
    {
    }

    /// Sums the `count` vectors at one end of the product, and hands them to `sink.put(sum, offset)` from the
    /// lowest up. The offset is that of its first digit in the product.
    template <Part part, Factors factors, typename Sink>
    [[gnu::always_inline]] void walk(std::ptrdiff_t count, Sink &sink) const
    {
        // Vectors are numbered from the triangle's tip. The block that lacks some is the one at the tip.
        if constexpr (part == Part::Low) {
            for (std::ptrdiff_t first = (count - 1) % block + 1 - block; first < count; first += block)
                sumBlock<part, factors>(first, sink);
        } else {
            for (std::ptrdiff_t first = count - block; first > -block; first -= block)
                sumBlock<part, factors>(first, sink);
        }
    }

private:
    static constexpr int block = 4;

    template <Part part>
    std::ptrdiff_t firstColumn(std::ptrdiff_t vector) const
    {
        return part == Part::Low ? vector * columns : 2 * m_digits - (vector + 1) * columns;
    }

    /// For a square, without the rows that touch the diagonal. Not positive for a vector past the tip.
    template <Part part, Factors factors>
    static std::ptrdiff_t rowCount(std::ptrdiff_t vector)
    {
        const std::ptrdiff_t reach = (vector + 1) * columns;
        if constexpr (factors == Factors::Different)
            return part == Part::Low ? reach : reach - 1;
        else
            return part == Part::Low ? (vector * columns) >> 1 : (reach >> 1) - 1;
    }

    template <Part part, Factors factors, typename Sink>
    [[gnu::always_inline]] void sumBlock(std::ptrdiff_t first, Sink &sink) const
    {
        std::array<Sum, block> sums;
#pragma GCC unroll 8
        for (int i = 0; i < block; ++i)
            sums[i] = m_lanes.emptySum();

        const std::ptrdiff_t column = firstColumn<part>(first);
        const Digit *a = part == Part::Low ? m_a : m_a + (column - m_digits + 1) * Group;
        const Digit *b = m_b + (part == Part::Low ? column : m_digits - 1) * Group;
        std::ptrdiff_t row = 0;
#pragma GCC unroll 8
        for (int shortest = 0; shortest < block; ++shortest) {
            for (; row < rowCount<part, factors>(first + shortest); ++row, a += Group, b -= Group)
                addRow<part>(sums, shortest, a, b);
        }
#pragma GCC unroll 8
        for (int i = 0; i < block; ++i) {
            const int next = part == Part::Low ? i : block - 1 - i;
            finish<part, factors>(sums[next], first + next, sink);
        }
    }

    /// In the low half the vectors share a digit of a, and in the high half a vector of b.
    template <Part part>
    [[gnu::always_inline]] void addRow(std::array<Sum, block> &sums, int shortest, const Digit *a,
                                       const Digit *b) const
    {
#pragma GCC unroll 8
        for (int i = shortest; i < block; ++i) {
            const std::ptrdiff_t offset = std::ptrdiff_t{i} * Lanes::width;
            if constexpr (part == Part::Low)
                Lanes::addProduct(sums[i], Lanes::template broadcast<Group>(a), Lanes::load(b + offset));
            else
                Lanes::addProduct(sums[i], Lanes::template broadcast<Group>(a - offset), Lanes::load(b));
        }
    }

    template <Part part, Factors factors, typename Sink>
    [[gnu::always_inline]] void finish(Sum &sum, std::ptrdiff_t vector, Sink &sink) const
    {
        if (vector < 0)
            return;
        const std::ptrdiff_t column = firstColumn<part>(vector);
        if constexpr (factors == Factors::Same)
            addDiagonal(sum, column);
        sink.put(sum, column * Group);
    }

    /// Row i of a square takes digit j from twice a if j > i, from a if j = i, and not at all if j < i.
    [[gnu::always_inline]] void addDiagonal(Sum &sum, std::ptrdiff_t column) const
    {
#pragma GCC unroll 8
        for (std::ptrdiff_t step = 0; step < (columns + 1) / 2; ++step) {
            const std::ptrdiff_t row = (column >> 1) + step;
            const std::ptrdiff_t offset = (column - row) * Group;
            const std::ptrdiff_t mask = (columns + (columns == 1 ? column & 1 : -2 * step)) * Group;
            const Vector once = Lanes::bitAnd(Lanes::load(m_a + offset), Lanes::load(&onceMasks[mask]));
            const Vector twice = Lanes::bitAnd(Lanes::load(m_b + offset), Lanes::load(&twiceMasks[mask]));
            Lanes::addProduct(sum, Lanes::template broadcast<Group>(m_a + row * Group),
                              Lanes::bitOr(once, twice));
        }
    }

    /// The masks for j - i from -columns up.
    using Masks = std::array<Digit, 3 * std::size_t{Lanes::width}>;
    static consteval Masks diagonalMasks(Digit on, Digit next, Digit above)
    {
        Masks masks{};
        for (std::size_t i = Lanes::width; i < masks.size(); ++i)
            masks[i] = std::array{on, next, above}[std::min<std::size_t>((i - Lanes::width) / Group, 2)];
        return masks;
    }
    alignas(64) static constexpr Masks onceMasks = diagonalMasks(~Digit{0}, 0, 0);
    alignas(64) static constexpr Masks twiceMasks = diagonalMasks(0, Lanes::ownBitsOfTwice, ~Digit{0});

    const Lanes &m_lanes;
    std::ptrdiff_t m_digits;
    const Digit *m_a;
    const Digit *m_b;
};

} // namespace coprime::bignum
