#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace coprime::bignum {

/// A digit in a vector kernel's own encoding, in which zero has no bit set.
using Digit = std::uint64_t;

constexpr std::size_t maxLanes = 8;
/// R is at least 2^spareBits times the modulus, so that no product needs a final subtraction.
constexpr std::size_t spareBits = 5;
constexpr unsigned laneWindow = 5;

/// How numbers of some length are cut into digits. R is 2^(digitBits * digits).
struct LaneShape {
    unsigned digitBits = 0;
    std::size_t digits = 0; ///< Of one number. A group's digits fill whole vectors.

    std::size_t radixBits() const { return digitBits * digits; }
};

/// What a multiplication needs beside its operands.
struct LaneContext {
    LaneShape shape;
    const Digit *modulus = nullptr;
    const Digit *negatedInverse = nullptr; ///< -1 / modulus mod R.
    Digit *quotient = nullptr;             ///< Scratch.
    Digit *product = nullptr;              ///< Scratch of twice the length.
    Digit *sums = nullptr;                 ///< Scratch of four times the length.
    /// With a number to a lane: all ones in each lane whose product is to be doubled.
    std::array<Digit, maxLanes> doubling{};
};

/// Montgomery arithmetic on a group of numbers that lie interleaved: digit i of number k is at index
/// i * group() + k. Every array is aligned to a vector, and has a vector of zeros on both sides.
class LaneKernel {
public:
    LaneKernel() = default;
    LaneKernel(const LaneKernel &) = delete;
    LaneKernel &operator=(const LaneKernel &) = delete;
    virtual ~LaneKernel() = default;

    virtual std::size_t lanes() const = 0;
    virtual std::size_t group() const = 0;
    virtual LaneShape shape(std::size_t modulusBits) const = 0;

    /// From integers below 2^digitBits, modulo R.
    virtual void encode(const LaneShape &shape, Digit *x) const = 0;
    /// To integers, which may be negative.
    virtual void decode(const LaneShape &shape, Digit *x) const = 0;
    /// out = ab / R mod m. If the factors lie within 4m of zero, so does the result; within 2m if it is not
    /// doubled, and above -m if it is not doubled either. Any of the three arrays may be the same.
    virtual void multiply(const LaneContext &context, Digit *out, const Digit *a, const Digit *b) const = 0;
    /// Number k of `out` is taken from entry indices[k]. Reads every entry.
    virtual void lookUp(const LaneShape &shape, Digit *out, const Digit *table, std::size_t stride,
                        unsigned entries, const std::uint64_t *indices) const = 0;
};

/// The three layouts of a lane type.
struct LaneKernels {
    const LaneKernel &single; ///< One number across the lanes.
    const LaneKernel &pair;   ///< The two halves of a CRT operation.
    const LaneKernel &batch;  ///< A number to a lane.
};

} // namespace coprime::bignum
