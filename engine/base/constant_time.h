#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <span>

namespace coprime {

/// Makes poison() take effect. Only the constant-time test calls it, under Valgrind.
void trackSecrets();
/// Has Valgrind report every branch and address that depends on this memory.
void poison(const void *memory, std::size_t size);
/// States that this memory may be known to all. Each call gives its reason; see docs/side-channels.md.
void declassify(const void *memory, std::size_t size);

template <typename T>
void poison(std::span<T> values)
{
    poison(values.data(), values.size_bytes());
}

template <typename T>
void declassify(std::span<T> values)
{
    declassify(values.data(), values.size_bytes());
}

template <std::integral T>
T declassified(T value)
{
    declassify(&value, sizeof value);
    return value;
}

/// Hides a value from the optimiser, which could otherwise turn arithmetic on a mask into a branch.
template <std::integral T>
T barrier(T value)
{
    asm("" : "+r"(value)); // Emits no instruction.
    return value;
}

/// A secret truth value: all ones or all zeros.
template <std::unsigned_integral T>
class Mask {
public:
    /// False.
    Mask() = default;
    template <typename Other>
    explicit Mask(Mask<Other> other) : Mask(ofBit(static_cast<T>(other.bit())))
    {
    }

    static Mask yes() { return ~Mask(); }
    /// From the lowest bit of the value.
    static Mask ofBit(T value) { return Mask(barrier(static_cast<T>(T{0} - (value & 1U)))); }
    static Mask isZero(T value) { return ofTopBit(~value & (value - 1)); }
    static Mask isEqual(T a, T b) { return isZero(a ^ b); }
    static Mask isLess(T a, T b) { return ofTopBit(a ^ ((a ^ b) | ((a - b) ^ a))); }

    Mask operator~() const { return Mask(~m_bits); }
    Mask operator&(Mask other) const { return Mask(m_bits & other.m_bits); }
    Mask operator|(Mask other) const { return Mask(m_bits | other.m_bits); }
    Mask &operator&=(Mask other) { return *this = *this & other; }
    Mask &operator|=(Mask other) { return *this = *this | other; }

    T bit() const { return m_bits & 1U; }
    /// The value if true, else zero.
    T keep(T value) const { return m_bits & value; }
    T select(T ifTrue, T ifFalse) const { return ifFalse ^ keep(ifTrue ^ ifFalse); }
    /// Makes the truth public, so that code may branch on it. Each call gives its reason.
    bool declassify() const { return declassified(m_bits) != 0; }

private:
    explicit Mask(T bits) : m_bits(bits) {}
    static Mask ofTopBit(T value) { return ofBit(value >> (std::numeric_limits<T>::digits - 1)); }

    T m_bits = 0;
};

} // namespace coprime
