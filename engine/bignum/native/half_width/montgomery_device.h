#pragma once

#include "bignum/natural.h"

#include <atomic>

namespace coprime::bignum {

/// A Montgomery multiplier of 2048 bits and no more, such as security tokens have.
class MontgomeryDevice {
public:
    static constexpr std::size_t bits = 2048;
    static constexpr std::size_t size = bits / wordBits;

    MontgomeryDevice() = default;
    MontgomeryDevice(const MontgomeryDevice &) = delete;
    MontgomeryDevice &operator=(const MontgomeryDevice &) = delete;
    virtual ~MontgomeryDevice() = default;

    /// ab / 2^2048 mod m, in constant time and in `size` words. m is odd, and a or b is below it.
    /// No operand has more than `size` words.
    virtual Natural multiply(std::span<const Word> a, std::span<const Word> b,
                             std::span<const Word> m) const = 0;
};

/// Stands in for a device. It counts its calls, and throws OverLimit for an operand that is too wide.
class SoftwareDevice final : public MontgomeryDevice {
public:
    Natural multiply(std::span<const Word> a, std::span<const Word> b,
                     std::span<const Word> m) const override;

    std::size_t calls() const { return m_calls; }

private:
    mutable std::atomic<std::size_t> m_calls = 0;
};

} // namespace coprime::bignum
