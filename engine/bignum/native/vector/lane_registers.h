#pragma once

#include "bignum/native/exponentiation.h"
#include "bignum/native/vector/lane_kernel.h"

namespace coprime::bignum {

/// The registers of one group of numbers on a vector kernel. They live inside the object, and are wiped.
class LaneRegisters final : public Registers {
public:
    /// Whether a group of such moduli has room here.
    static bool holds(const LaneKernel &kernel, std::size_t modulusBits);

    LaneRegisters(const LaneKernel &kernel, const LaneShape &shape);
    ~LaneRegisters() override;

    /// Each number of the group is given its values before the work starts. `negatedInverse` is -1 / modulus
    /// modulo R or a multiple of it.
    void setModulus(std::size_t number, const Natural &modulus, const Natural &negatedInverse);
    void set(std::size_t number, unsigned target, const Natural &value);
    /// It must outlive the work.
    void setExponent(std::size_t number, const Natural &exponent) { m_exponents[number] = &exponent; }
    /// Puts what was set into the kernel's encoding.
    void start();
    /// After this, only value() may be called.
    void finish();
    Natural value(std::size_t number, const Natural &modulus) const;

    unsigned maxWindow() const override { return laneWindow; }
    void multiply(unsigned out, unsigned a, unsigned b) override;
    void copy(unsigned out, unsigned from) override;
    void lookUp(unsigned out, std::size_t position, unsigned width) override;
    /// With a number to a lane: squares Value, and doubles it where that bit of the exponent is set.
    void squareAndDouble(std::size_t position);

private:
    /// The arrays of LaneContext lie before the registers.
    static constexpr unsigned modulusArea = 0;
    static constexpr unsigned inverseArea = 1;
    static constexpr unsigned quotientArea = 2;
    static constexpr unsigned productArea = 3;
    static constexpr unsigned sumsArea = 5;
    static constexpr unsigned firstRegister = 9;
    static constexpr std::size_t maxVectors = 96;
    static constexpr std::size_t maxAreas = firstRegister + (Table + (1U << laneWindow));

    std::size_t offsetOf(unsigned area) const { return m_lanes + area * m_stride; }
    /// Areas are zeroed on first use, so that a public operation pays for no table.
    Digit *area(unsigned index);
    void spread(std::size_t number, unsigned index, const Natural &value);

    const LaneKernel &m_kernel;
    std::size_t m_lanes;
    std::size_t m_group;
    std::size_t m_stride;
    std::size_t m_used = 0;
    LaneContext m_context;
    std::array<const Natural *, maxLanes> m_exponents{};
    alignas(64) std::array<Digit, (maxAreas * (maxVectors + 1) + 1) * maxLanes> m_memory;
};

} // namespace coprime::bignum
