#pragma once

#include "bignum/native/vector/lane_product.h"

namespace coprime::bignum {

/// The vector kernel, written once over a lane type (see avx2.cpp and ifma_lanes.h) and a group size.
///
/// Montgomery's reduction is done in whole numbers: T = ab, q = the low half of T(-1/m), and the result is
/// the high half of T + qm. Two triangles cost what the usual digit-by-digit form does, and no
/// multiplication waits for a quotient digit.
template <typename Lanes, int Group>
class LaneMontgomery final : public LaneKernel {
public:
    std::size_t lanes() const override { return width; }
    std::size_t group() const override { return Group; }

    LaneShape shape(std::size_t modulusBits) const override
    {
        for (unsigned digitBits = Lanes::maxDigitBits;; --digitBits) {
            const std::size_t vectorBits = std::size_t{digitBits} * Product::columns;
            const std::size_t digits =
                (modulusBits + spareBits + vectorBits - 1) / vectorBits * Product::columns;
            if (digits <= Lanes::maxRows(digitBits))
                return {digitBits, digits};
        }
    }

    void encode(const LaneShape &shape, Digit *x) const override
    {
        const Lanes lanes(shape.digitBits);
        typename Lanes::Carry carry{};
        for (const Digit *end = x + shape.digits * Group; x != end; x += width)
            Lanes::store(x, lanes.template normalise<Group>(Lanes::fromIntegers(Lanes::load(x)), carry));
    }

    void decode(const LaneShape &shape, Digit *x) const override
    {
        for (const Digit *end = x + shape.digits * Group; x != end; x += width)
            Lanes::store(x, Lanes::toIntegers(Lanes::load(x)));
    }

    void multiply(const LaneContext &context, Digit *out, const Digit *a, const Digit *b) const override
    {
        const Lanes lanes(context.shape.digitBits);
        if (a == b) {
            storeTwice(context.shape, context.quotient, a);
            storeProduct<Factors::Same>(lanes, context, a, context.quotient);
        } else {
            storeProduct<Factors::Different>(lanes, context, a, b);
        }
        storeQuotient(lanes, context);
        storeResult(lanes, context, out);
    }

    void lookUp(const LaneShape &shape, Digit *out, const Digit *table, std::size_t stride, unsigned entries,
                const std::uint64_t *indices) const override
    {
        const Vector wanted = Lanes::template broadcast<Group>(indices);
        const std::size_t length = shape.digits * Group;
        std::size_t done = 0;
        for (; done + 8 * width <= length; done += 8 * width)
            lookUpVectors<8>(out + done, table + done, stride, entries, wanted);
        for (; done + 3 * width <= length; done += 3 * width)
            lookUpVectors<3>(out + done, table + done, stride, entries, wanted);
        for (; done < length; done += width)
            lookUpVectors<1>(out + done, table + done, stride, entries, wanted);
    }

private:
    using Product = LaneProduct<Lanes, Group>;
    using Vector = typename Lanes::Vector;
    using Sum = typename Lanes::Sum;
    static constexpr std::ptrdiff_t width = Lanes::width;

    /// Turns the sums of columns, from the lowest up, into digits.
    class Carrier {
    public:
        explicit Carrier(const Lanes &lanes) : m_lanes(lanes) {}

        /// The low halves of a column's products, with the high halves of the column below.
        [[gnu::always_inline]] Vector total(const Sum &sum)
        {
            const Vector below = m_high;
            m_high = m_lanes.highHalves(sum);
            return Lanes::add(sum.low, Lanes::template shiftIn<Group>(below, m_high));
        }
        [[gnu::always_inline]] Vector digits(Vector total)
        {
            return m_lanes.template normalise<Group>(total, m_carry);
        }

    private:
        Lanes m_lanes;
        Vector m_high{};
        typename Lanes::Carry m_carry{};
    };

    static std::ptrdiff_t vectorCount(const LaneShape &shape)
    {
        return static_cast<std::ptrdiff_t>(shape.digits / Product::columns);
    }

    static void storeTwice(const LaneShape &shape, Digit *out, const Digit *a)
    {
        Vector below{};
        for (std::size_t i = 0; i < shape.digits * Group; i += width) {
            const Vector digits = Lanes::load(a + i);
            Lanes::store(out + i, Lanes::template twice<Group>(below, digits));
            below = digits;
        }
    }

    static void storeDigits(Carrier &carrier, const Digit *sums, std::ptrdiff_t count, Digit *out)
    {
        for (std::ptrdiff_t i = 0; i < count; ++i)
            Lanes::store(out + i * width, carrier.digits(carrier.total(Product::sumAt(sums, i))));
    }

    template <Factors factors>
    [[gnu::noinline]] static void storeProduct(const Lanes &lanes, const LaneContext &context, const Digit *a,
                                               const Digit *b)
    {
        const std::ptrdiff_t count = vectorCount(context.shape);
        const Product product(lanes, context.shape.digits, a, b);
        product.template sum<Part::Low, factors>(count, context.sums);
        product.template sum<Part::High, factors>(count, context.sums + 2 * count * width);
        Carrier carrier(lanes);
        storeDigits(carrier, context.sums, 2 * count, context.product);
    }

    [[gnu::noinline]] static void storeQuotient(const Lanes &lanes, const LaneContext &context)
    {
        const std::ptrdiff_t count = vectorCount(context.shape);
        Product(lanes, context.shape.digits, context.product, context.negatedInverse)
            .template sum<Part::Low, Factors::Different>(count, context.sums);
        Carrier carrier(lanes);
        storeDigits(carrier, context.sums, count, context.quotient);
    }

    /// Adds T to qm, and keeps the high half. The low half is a multiple of R, so its highest two columns
    /// give its carry; the bias covers what the lower ones would have added.
    [[gnu::noinline]] static void storeResult(const Lanes &lanes, const LaneContext &context, Digit *out)
    {
        constexpr std::ptrdiff_t guards = Product::columns == 1 ? 2 : 1;
        const std::ptrdiff_t count = vectorCount(context.shape);
        const Digit *const sums = context.sums;
        Product(lanes, context.shape.digits, context.quotient, context.modulus)
            .template sum<Part::High, Factors::Different>(count + guards, context.sums);

        Carrier carrier(lanes);
        const Digit *const product = context.product + (count - guards) * width;
        const Vector doubling = Lanes::load(context.doubling.data());
        const Vector bias = Lanes::fromIntegers(Lanes::splat(Digit{1} << (context.shape.digitBits - 2)));
        for (std::ptrdiff_t i = 0; i < count + guards; ++i) {
            Vector total =
                Lanes::add(carrier.total(Product::sumAt(sums, i)), Lanes::load(product + i * width));
            if constexpr (Group == width)
                total = Lanes::add(total, Lanes::bitAnd(total, doubling));
            if (i < guards)
                carrier.digits(Lanes::add(total, bias));
            else
                Lanes::store(out + (i - guards) * width, carrier.digits(total));
        }
    }

    template <std::size_t count>
    static void lookUpVectors(Digit *out, const Digit *entry, std::size_t stride, unsigned entries,
                              Vector wanted)
    {
        std::array<Vector, count> found{};
        for (unsigned index = 0; index < entries; ++index, entry += stride) {
            const Vector mask = Lanes::isEqual(wanted, Lanes::splat(index));
#pragma GCC unroll 8
            for (std::size_t i = 0; i < count; ++i)
                found[i] = Lanes::bitOr(found[i], Lanes::bitAnd(mask, Lanes::load(entry + i * width)));
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i)
            Lanes::store(out + i * width, found[i]);
    }
};

template <typename Lanes>
LaneKernels laneKernelsOf()
{
    static const LaneMontgomery<Lanes, 1> single;
    static const LaneMontgomery<Lanes, 2> pair;
    static const LaneMontgomery<Lanes, Lanes::width> batch;
    return {single, pair, batch};
}

} // namespace coprime::bignum
