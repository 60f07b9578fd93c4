#pragma once

#include "bignum/native/exponentiation.h"
#include "bignum/native/portable/comba.h"
#include "bignum/native/portable/number.h"

#include <utility>

namespace coprime::bignum {

/// Registers of plain limbs, for one modulus. They live inside the object, and are wiped. The space is fixed,
/// so a longer modulus gets a shorter table. A subclass supplies the multiplication.
template <typename Limb>
class LimbRegisters : public Registers {
public:
    /// `size` is in limbs.
    LimbRegisters(std::size_t size, const Natural &rSquared) : m_size(size)
    {
        convertLimbs(at(RSquared), rSquared.words());
        std::ranges::fill(at(One), 0);
        at(One)[0] = 1;
    }
    ~LimbRegisters() override { wipe(m_memory.data(), m_used * m_size * sizeof(Limb)); }

    /// Replaces the value by its power.
    void raise(Natural &value, const Natural &exponent, Timing timing)
    {
        convertLimbs(at(Value), std::as_const(value).words());
        m_exponent = &exponent;
        if (timing == Timing::Constant)
            raiseToSecret(*this, exponent.size() * wordBits);
        else
            raiseVarTime(*this, exponent);
        value = toNatural<Limb>(at(Value));
    }

    unsigned maxWindow() const override
    {
        return std::min(static_cast<unsigned>(std::bit_width(m_memory.size() / m_size - Table)) - 1,
                        widestWindow());
    }

    void copy(unsigned out, unsigned from) override { std::ranges::copy(at(from), at(out).begin()); }

    void lookUp(unsigned out, std::size_t position, unsigned width) override
    {
        const auto wanted = static_cast<Limb>(m_exponent->bitsAt(position, width));
        Limb *const target = at(out).data();
        const Limb *const table = at(Table).data();
        forEachStrip(m_size, [&](auto limbs, std::size_t first) {
            std::array<Limb, limbs> found{};
            for (Limb index = 0; index < Limb{1} << width; ++index) {
                const auto isWanted = Mask<Limb>::isEqual(wanted, index);
#pragma GCC unroll 8
                for (std::size_t i = 0; i < found.size(); ++i)
                    found[i] |= isWanted.keep(table[index * m_size + first + i]);
            }
            std::ranges::copy(found, target + first);
        });
    }

protected:
    /// Reading the table costs as much as its size saves, unless multiplications are dear.
    virtual unsigned widestWindow() const { return 5; }

    std::span<Limb> at(unsigned name)
    {
        m_used = std::max<std::size_t>(m_used, name + 1);
        return std::span(m_memory).subspan(name * m_size, m_size);
    }

private:
    std::size_t m_size;
    std::size_t m_used = 0;
    const Natural *m_exponent = nullptr;
    /// Room for a six-bit window at 2048 bits, and for a two-bit one at the greatest length.
    std::array<Limb, (Table + 64) * 2048 / limbBits<Limb>> m_memory;
};

} // namespace coprime::bignum
