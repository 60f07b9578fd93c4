#pragma once

#include "bignum/native/portable/comba.h"
#include "bignum/native/portable/number.h"
#include "bignum/native/portable/thresholds.h"

#include <optional>

namespace coprime::bignum {

// NOLINTBEGIN(misc-no-recursion): divide and conquer, to a depth that is the logarithm of the length.

/// Products of public numbers: Comba, then Karatsuba, then Toom-3. A number times itself is squared.
template <typename Limb>
class Multiplier {
public:
    explicit Multiplier(const Thresholds &thresholds) : m_thresholds(thresholds) {}

    const Thresholds &thresholds() const { return m_thresholds; }

    Number<Limb> operator()(const Number<Limb> &a, const Number<Limb> &b) const
    {
        std::vector<Limb> product(a.size() + b.size());
        multiply(product, a.limbs(), b.limbs());
        return Number<Limb>(std::move(product));
    }

    /// `out` is as long as both factors, and overlaps neither.
    void multiply(std::span<Limb> out, In<Limb> a, In<Limb> b) const
    {
        if (a.size() < b.size())
            std::swap(a, b);
        if (b.empty()) {
            std::ranges::fill(out, 0);
        } else if (a.size() == b.size()) {
            // Each level of Karatsuba's takes twice the length, rounded up, and leaves half to the next.
            std::vector<Limb> scratch(isShort(a, b) ? 0 : 4 * a.size() + 1024);
            multiplyBalanced(out, a, b, scratch);
        } else if (b.size() < m_thresholds.karatsuba) {
            combaMultiply(out, a, b);
        } else {
            multiplyInPieces(out, a, b);
        }
    }

private:
    using Span = std::span<Limb>;

    static bool isSquare(In<Limb> a, In<Limb> b) { return a.data() == b.data(); }
    bool isShort(In<Limb> a, In<Limb> b) const
    {
        return a.size() < (isSquare(a, b) ? m_thresholds.karatsubaSquare : m_thresholds.karatsuba);
    }

    /// x += y, where the sum fits.
    static void addInto(Span x, In<Limb> y)
    {
        y = y.first(std::min(x.size(), y.size()));
        Limb carry = limbs::add(x.first(y.size()), x, y);
        for (std::size_t i = y.size(); carry != 0 && i < x.size(); ++i)
            carry = static_cast<Limb>(++x[i] == 0);
    }

    /// Cuts the longer factor into pieces as long as the shorter.
    void multiplyInPieces(Span out, In<Limb> longer, In<Limb> shorter) const
    {
        std::ranges::fill(out, 0);
        std::vector<Limb> partial;
        for (std::size_t done = 0; done < longer.size(); done += shorter.size()) {
            const In<Limb> piece = longer.subspan(done, std::min(shorter.size(), longer.size() - done));
            partial.resize(piece.size() + shorter.size());
            multiply(partial, piece, shorter);
            addInto(out.subspan(done), partial);
        }
    }

    void multiplyBalanced(Span out, In<Limb> a, In<Limb> b, Span scratch) const
    {
        if (isShort(a, b) && isSquare(a, b))
            combaSquare(out, a);
        else if (isShort(a, b))
            combaMultiply(out, a, b);
        else if (a.size() < m_thresholds.toom)
            karatsuba(out, a, b, scratch);
        else
            toom3(out, a, b, scratch);
    }

    /// out = |low - high| for the two halves of x. Returns whether high is the greater.
    static bool differenceOfHalves(Span out, In<Limb> x)
    {
        if (limbs::subtract(out, x, x.subspan(out.size())) == 0)
            return false;
        Limb borrow = 0;
        for (Limb &limb : out)
            limb = limbs::subtractBorrow(Limb{0}, limb, borrow);
        return true;
    }

    /// The middle term is a0 b0 + a1 b1 - (a0 - a1)(b0 - b1).
    void karatsuba(Span out, In<Limb> a, In<Limb> b, Span scratch) const
    {
        // Whole strips are the fastest, so only the highest part keeps a ragged length.
        const std::size_t unit = a.size() < 4 * stripLimbs ? 1 : stripLimbs;
        const std::size_t half = divideUp(a.size(), 2 * unit) * unit;
        const Span cross = scratch.first(2 * half);
        const Span rest = scratch.subspan(2 * half);
        const Span spanOfA = out.first(half);
        const Span spanOfB = isSquare(a, b) ? spanOfA : out.subspan(half, half);
        const bool aRises = differenceOfHalves(spanOfA, a);
        const bool bRises = isSquare(a, b) ? aRises : differenceOfHalves(spanOfB, b);
        multiplyBalanced(cross, spanOfA, spanOfB, rest);
        const Span low = out.first(2 * half);
        const Span high = out.subspan(2 * half);
        multiplyBalanced(low, a.first(half), b.first(half), rest);
        multiplyBalanced(high, a.subspan(half), b.subspan(half), rest);

        const Span middle = scratch.first(2 * half + 1);
        middle.back() =
            aRises != bRises ? limbs::add(cross, low, cross) : Limb{0} - limbs::subtract(cross, low, cross);
        middle.back() += limbs::add(cross, cross, high);
        addInto(out.subspan(half), middle);
    }

    /// A number's three parts as a polynomial, at 1, -1 and 2. Each value has one limb more than a part.
    struct Evaluation {
        Evaluation(In<Limb> x, std::size_t part) : values(3 * (part + 1))
        {
            const In<Limb> middle = x.subspan(part, part);
            const In<Limb> high = x.subspan(2 * part);
            std::ranges::copy(x.first(part), at(2).begin());
            limbs::add(at(1), at(2), high);
            limbs::add(at(0), at(1), middle);
            isNegative = limbs::subtract(at(1), at(1), middle) != 0;
            if (isNegative)
                limbs::subtract(at(1), std::vector<Limb>(part + 1), at(1));
            limbs::add(at(2), at(0), high);
            limbs::shiftIn(at(2), Limb{0});
            limbs::subtract(at(2), at(2), x.first(part));
        }
        Span at(std::size_t point)
        {
            return Span(values).subspan(point * values.size() / 3, values.size() / 3);
        }

        std::vector<Limb> values;
        bool isNegative = false; ///< At -1.
    };

    static void halve(Span x)
    {
        for (std::size_t i = 0; i + 1 < x.size(); ++i)
            x[i] = (x[i] >> 1U) | (x[i + 1] << (limbBits<Limb> - 1));
        x.back() >>= 1U;
    }

    static void divideExactlyByThree(Span x)
    {
        Limb borrow = 0;
        for (Limb &limb : x) {
            const auto wrapped = static_cast<Limb>(limb < borrow);
            limb = (limb - borrow) * limbs::invert(Limb{3});
            borrow = static_cast<Limb>(Wide<Limb>{limb} * 3 >> limbBits<Limb>) + wrapped;
        }
    }

    /// Takes the product's values at 1, -1 and 2 to its coefficients 2, 1 and 3. No step goes below zero.
    static void interpolate(Span one, Span minusOne, Span two, bool isNegative, In<Limb> zero,
                            In<Limb> infinity)
    {
        const auto lessMinusOne = isNegative ? limbs::add<Limb> : limbs::subtract<Limb>;
        lessMinusOne(two, two, minusOne);
        divideExactlyByThree(two); // c1 + c2 + 3 c3 + 5 c4
        lessMinusOne(minusOne, one, minusOne);
        halve(minusOne);                 // c1 + c3
        limbs::subtract(one, one, zero); // c1 + c2 + c3 + c4
        limbs::subtract(two, two, one);
        halve(two); // c3 + 2 c4
        limbs::subtract(one, one, minusOne);
        limbs::subtract(one, one, infinity);
        limbs::subtract(two, two, infinity);
        limbs::subtract(two, two, infinity);
        limbs::subtract(minusOne, minusOne, two);
    }

    /// Five products of a third of the length, at 0, 1, -1, 2 and infinity.
    void toom3(Span out, In<Limb> a, In<Limb> b, Span scratch) const
    {
        const std::size_t part = divideUp(a.size(), 3);
        Evaluation ofA(a, part);
        std::optional<Evaluation> separate;
        Evaluation &ofB = isSquare(a, b) ? ofA : separate.emplace(b, part);
        std::array<std::vector<Limb>, 3> products;
        for (std::size_t point = 0; point < products.size(); ++point) {
            products[point].resize(2 * (part + 1));
            multiplyBalanced(products[point], ofA.at(point), ofB.at(point), scratch);
        }
        const Span zero = out.first(2 * part);
        const Span infinity = out.subspan(4 * part);
        multiplyBalanced(zero, a.first(part), b.first(part), scratch);
        multiplyBalanced(infinity, a.subspan(2 * part), b.subspan(2 * part), scratch);
        interpolate(products[0], products[1], products[2], ofA.isNegative != ofB.isNegative, zero, infinity);

        std::ranges::fill(out.subspan(2 * part, 2 * part), 0);
        addInto(out.subspan(part), products[1]);
        addInto(out.subspan(2 * part), products[0]);
        addInto(out.subspan(3 * part), products[2]);
    }

    Thresholds m_thresholds;
};

// NOLINTEND(misc-no-recursion)

} // namespace coprime::bignum
