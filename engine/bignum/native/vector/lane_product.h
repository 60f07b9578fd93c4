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

    /// Sums the `count` vectors at one end of the product, and stores them from the lowest up, for sumAt().
    /// Carrying is left to a pass of its own, where its long chains do not hold up the multiplications.
    template <Part part, Factors factors>
    [[gnu::always_inline]] void sum(std::ptrdiff_t count, Digit *sums) const
    {
        // Vectors are numbered from the triangle's tip. The block that lacks some is the one at the tip.
        if constexpr (part == Part::Low) {
            for (std::ptrdiff_t first = (count - 1) % block + 1 - block; first < count; first += block)
                sumBlock<part, factors>(first, sums);
        } else {
            for (std::ptrdiff_t first = count - block; first > -block; first -= block)
                sumBlock<part, factors>(first, sums + (count - 1) * sumSize);
        }
    }

    static Sum sumAt(const Digit *sums, std::ptrdiff_t vector)
    {
        return {Lanes::load(sums + vector * sumSize), Lanes::load(sums + vector * sumSize + Lanes::width)};
    }

private:
    /// The sums of a block fill most of AVX2's registers.
    static constexpr int block = 5;
    static constexpr std::ptrdiff_t sumSize = 2 * Lanes::width;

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

    /// How many rows a vector has more than the one before: a constant, except that with one column to a
    /// vector a square gains a row every other time.
    template <Part part, Factors factors>
    static int rowsGained(std::ptrdiff_t vector)
    {
        if constexpr (factors == Factors::Same && columns == 1)
            return static_cast<int>((part == Part::Low ? vector + 1 : vector) & 1);
        else
            return factors == Factors::Same ? columns / 2 : columns;
    }

    template <Part part, Factors factors>
    [[gnu::always_inline]] void sumBlock(std::ptrdiff_t first, Digit *tip) const
    {
        std::array<Sum, block> sums;
#pragma GCC unroll 8
        for (int i = 0; i < block; ++i)
            sums[i] = m_lanes.emptySum();

        // The block at the tip may start a few rows early, on the zeros beside a factor.
        const std::ptrdiff_t start =
            std::min<std::ptrdiff_t>(rowCount<part, factors>(std::max<std::ptrdiff_t>(first, -1)), 0);
        const std::ptrdiff_t column = firstColumn<part>(first);
        const Digit *a = m_a + (part == Part::Low ? start : start + column - m_digits + 1) * Group;
        const Digit *b = m_b + (part == Part::Low ? column - start : m_digits - 1 - start) * Group;
        for (auto rows = rowCount<part, factors>(first); rows > 0; --rows, a += Group, b -= Group)
            addRow<part>(sums, 0, a, b);
        constexpr int turns = factors == Factors::Same ? (columns + 1) / 2 : columns;
#pragma GCC unroll 1
        for (int turn = 0; turn < turns; ++turn) {
            std::ptrdiff_t row = turn;
#pragma GCC unroll 8
            for (int shortest = 1; shortest < block; ++shortest) {
                const int rows = rowsGained<part, factors>(first + shortest);
                if (first + shortest >= 0 && rows > 0) {
                    addRow<part>(sums, shortest, a + row * Group, b - row * Group);
                    row += rows;
                }
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < block; ++i) {
            if (first + i >= 0)
                finish<part, factors>(sums[i], first + i, tip);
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
                Lanes::addProduct(sums[i], Lanes::template broadcast<Group>(a),
                                  Lanes::template loadRow<Group>(b + offset));
            else
                Lanes::addProduct(sums[i], Lanes::template broadcast<Group>(a - offset), Lanes::load(b));
        }
    }

    template <Part part, Factors factors>
    [[gnu::always_inline]] void finish(Sum &sum, std::ptrdiff_t vector, Digit *tip) const
    {
        if constexpr (factors == Factors::Same)
            addDiagonal(sum, firstColumn<part>(vector));
        Digit *const out = tip + (part == Part::Low ? vector : -vector) * sumSize;
        Lanes::store(out, sum.low);
        Lanes::store(out + Lanes::width, sum.high);
    }

    /// Row i of a square takes digit j from twice a if j > i, from a if j = i, and not at all if j < i.
    [[gnu::always_inline]] void addDiagonal(Sum &sum, std::ptrdiff_t column) const
    {
#pragma GCC unroll 8
        for (std::ptrdiff_t step = 0; step < (columns + 1) / 2; ++step) {
            const std::ptrdiff_t row = (column >> 1) + step;
            const std::ptrdiff_t offset = (column - row) * Group;
            const std::ptrdiff_t place = (columns + (columns == 1 ? column & 1 : -2 * step)) * Group;
            Lanes::addProduct(sum, Lanes::template broadcast<Group>(m_a + row * Group),
                              Lanes::weigh(Lanes::load(m_a + offset), Lanes::load(m_b + offset),
                                           Lanes::load(&weights[place])));
        }
    }

    /// For j - i from -columns up.
    alignas(64) static constexpr auto weights = [] {
        std::array<Digit, 3 * std::size_t{Lanes::width}> all{};
        for (std::size_t i = Lanes::width; i < all.size(); ++i)
            all[i] = Lanes::diagonalWeights[std::min<std::size_t>((i - Lanes::width) / Group, 2)];
        return all;
    }();

    const Lanes &m_lanes;
    std::ptrdiff_t m_digits;
    const Digit *m_a;
    const Digit *m_b;
};

} // namespace coprime::bignum
