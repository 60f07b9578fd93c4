#pragma once

#include "bignum/natural.h"

#include <bit>
#include <compare>

namespace coprime::bignum {

/// Copies a value between limb sizes. Limbs past its end are zero, and those without room are dropped.
template <typename To, typename From>
void convertLimbs(std::span<To> to, std::span<const From> from)
{
    for (std::size_t i = 0; i < to.size(); ++i) {
        if constexpr (std::is_same_v<To, From>)
            to[i] = i < from.size() ? from[i] : 0;
        else
            to[i] = static_cast<To>(limbs::bitsAt(from, i * limbBits<To>, limbBits<To>));
    }
}

template <typename Limb>
Natural toNatural(std::span<const Limb> x)
{
    Natural natural = Natural::zeros(divideUp(x.size() * limbBits<Limb>, wordBits));
    convertLimbs(natural.words(), x);
    return natural;
}

/// A public number of any length, without leading zeros. Every operation on it takes variable time.
template <typename Limb>
class Number {
public:
    Number() = default;
    explicit Number(std::vector<Limb> limbs) : m_limbs(std::move(limbs)) { trim(); }
    explicit Number(std::span<const Limb> limbs) : Number(std::vector<Limb>(limbs.begin(), limbs.end())) {}
    explicit Number(const Natural &x) : m_limbs(x.size() * wordBits / limbBits<Limb>)
    {
        convertLimbs(std::span(m_limbs), x.words());
        trim();
    }
    static Number of(Limb value) { return Number(std::vector<Limb>{value}); }

    Natural natural() const { return toNatural(limbs()); }
    std::span<const Limb> limbs() const { return m_limbs; }
    std::size_t size() const { return m_limbs.size(); }
    bool isZero() const { return m_limbs.empty(); }
    std::size_t bitLength() const
    {
        return isZero()
                   ? 0
                   : size() * limbBits<Limb> - static_cast<std::size_t>(std::countl_zero(m_limbs.back()));
    }

    /// The number in `count` limbs from `first`, or in as many as there are.
    Number slice(std::size_t first, std::size_t count = SIZE_MAX) const
    {
        first = std::min(first, size());
        return Number(limbs().subspan(first, std::min(count, size() - first)));
    }

    friend bool operator==(const Number &, const Number &) = default;
    friend std::strong_ordering operator<=>(const Number &a, const Number &b)
    {
        if (a.size() != b.size())
            return a.size() <=> b.size();
        return std::lexicographical_compare_three_way(a.m_limbs.rbegin(), a.m_limbs.rend(),
                                                      b.m_limbs.rbegin(), b.m_limbs.rend());
    }

    friend Number operator+(Number a, const Number &b)
    {
        a.m_limbs.resize(std::max(a.size(), b.size()) + 1);
        limbs::add(std::span(a.m_limbs), a.m_limbs, b.m_limbs);
        a.trim();
        return a;
    }

    /// b is not greater than a.
    friend Number operator-(Number a, const Number &b)
    {
        limbs::subtract(std::span(a.m_limbs), a.m_limbs, b.m_limbs);
        a.trim();
        return a;
    }

    friend Number operator<<(const Number &x, std::size_t count)
    {
        std::vector<Limb> shifted(x.size() + count / limbBits<Limb> + 1);
        const std::span<Limb> moved = std::span(shifted).last(x.size() + 1);
        moved.back() =
            limbs::addProduct(moved.first(x.size()), x.m_limbs, Limb{1} << (count % limbBits<Limb>));
        return Number(std::move(shifted));
    }

    friend Number operator>>(Number x, std::size_t count)
    {
        for (std::size_t i = 0; i < x.size(); ++i)
            x.m_limbs[i] =
                static_cast<Limb>(limbs::bitsAt(x.limbs(), i * limbBits<Limb> + count, limbBits<Limb>));
        x.trim();
        return x;
    }

private:
    void trim()
    {
        while (!m_limbs.empty() && m_limbs.back() == 0)
            m_limbs.pop_back();
    }

    std::vector<Limb> m_limbs;
};

} // namespace coprime::bignum
