#include "bignum/gmp/gmp_backend.h"

#include <gmp.h>

namespace coprime::bignum {
namespace {

static_assert(sizeof(mp_limb_t) == sizeof(Word) && GMP_NAIL_BITS == 0);

mp_limb_t *limbsOf(Natural &x)
{
    return reinterpret_cast<mp_limb_t *>(x.words().data());
}

const mp_limb_t *limbsOf(const Natural &x)
{
    return reinterpret_cast<const mp_limb_t *>(x.words().data());
}

mp_size_t sizeOf(const Natural &x)
{
    return static_cast<mp_size_t>(x.size());
}

Natural gmpScratch(mp_size_t size)
{
    return Natural::zeros(static_cast<std::size_t>(size));
}

/// A public number as GMP's integer.
class Integer {
public:
    Integer() { mpz_init(m_value); }
    explicit Integer(const Natural &x) : Integer()
    {
        mpz_import(m_value, x.size(), -1, sizeof(Word), 0, 0, x.words().data());
    }
    Integer(const Integer &) = delete;
    Integer &operator=(const Integer &) = delete;
    ~Integer() { mpz_clear(m_value); }

    operator mpz_ptr() { return m_value; }
    Natural toNatural() const
    {
        return Natural(std::span(reinterpret_cast<const Word *>(mpz_limbs_read(m_value)), mpz_size(m_value)));
    }

private:
    mpz_t m_value;
};

Natural secureProduct(const Natural &a, const Natural &b)
{
    const Natural &longer = a.size() < b.size() ? b : a;
    const Natural &shorter = a.size() < b.size() ? a : b;
    Natural product = Natural::zeros(a.size() + b.size());
    if (shorter.size() != 0) {
        Natural scratch = gmpScratch(mpn_sec_mul_itch(sizeOf(longer), sizeOf(shorter)));
        mpn_sec_mul(limbsOf(product), limbsOf(longer), sizeOf(longer), limbsOf(shorter), sizeOf(shorter),
                    limbsOf(scratch));
    }
    return product;
}

class GmpModulus final : public Modulus {
public:
    explicit GmpModulus(const Natural &modulus) : Modulus(modulus)
    {
        // GMP inverts both end limbs, starting from tables that it reads by a few of their bits.
        declassify(value().words().first(1));
        declassify(value().words().last(1));
    }

    Natural reduce(const Natural &x) const override
    {
        Natural rest = x.resized(std::max(x.size(), size()));
        Natural scratch = gmpScratch(mpn_sec_div_r_itch(sizeOf(rest), sizeOf(value())));
        mpn_sec_div_r(limbsOf(rest), sizeOf(rest), limbsOf(value()), sizeOf(value()), limbsOf(scratch));
        rest.resize(size());
        return rest;
    }

    Natural multiply(const Natural &a, const Natural &b) const override
    {
        return reduce(secureProduct(a, b));
    }
};

void securePower(const Power &power, std::size_t exponentBits)
{
    const Natural &modulus = power.modulus->value();
    if (exponentBits == 0) {
        *power.value = Natural(1).resized(modulus.size());
        return;
    }
    const Natural base = power.value->resized(modulus.size());
    power.value->resize(modulus.size());
    Natural scratch = gmpScratch(mpn_sec_powm_itch(sizeOf(base), exponentBits, sizeOf(modulus)));
    mpn_sec_powm(limbsOf(*power.value), limbsOf(base), sizeOf(base), limbsOf(*power.exponent), exponentBits,
                 limbsOf(modulus), sizeOf(modulus), limbsOf(scratch));
}

class GmpBackend final : public Backend {
public:
    std::string_view name() const override { return "gmp"; }
    std::string_view kernel() const override { return "gmp"; }

    Natural multiply(const Natural &a, const Natural &b) const override { return secureProduct(a, b); }

    Natural multiplyVarTime(const Natural &a, const Natural &b) const override
    {
        if (a.size() == 0 || b.size() == 0)
            return {};
        const Natural &longer = a.size() < b.size() ? b : a;
        const Natural &shorter = a.size() < b.size() ? a : b;
        Natural product = Natural::zeros(a.size() + b.size());
        if (&a == &b)
            mpn_sqr(limbsOf(product), limbsOf(a), sizeOf(a));
        else
            mpn_mul(limbsOf(product), limbsOf(longer), sizeOf(longer), limbsOf(shorter), sizeOf(shorter));
        return product;
    }

    Division divideVarTime(const Natural &dividend, const Natural &divisor) const override
    {
        requireDivisor(divisor);
        Integer quotient;
        Integer rest;
        mpz_tdiv_qr(quotient, rest, Integer(dividend), Integer(divisor));
        return {quotient.toNatural(), rest.toNatural()};
    }

    Natural gcdVarTime(const Natural &a, const Natural &b) const override
    {
        Integer divisor;
        mpz_gcd(divisor, Integer(a), Integer(b));
        return divisor.toNatural();
    }

    std::optional<Natural> inverseVarTime(const Natural &x, const Natural &modulus) const override
    {
        Integer result;
        if (modulus.bitLengthVarTime() < 2 || mpz_invert(result, Integer(x), Integer(modulus)) == 0)
            return std::nullopt;
        return result.toNatural();
    }

    Natural modularPowerVarTime(const Natural &base, const Natural &exponent,
                                const Natural &modulus) const override
    {
        requireDivisor(modulus);
        Integer result;
        mpz_powm(result, Integer(base), Integer(exponent), Integer(modulus));
        return result.toNatural();
    }

    std::unique_ptr<const Modulus> prepare(const Natural &modulus) const override
    {
        return std::make_unique<GmpModulus>(modulus);
    }

    void power(std::span<const Power> powers) const override
    {
        for (const Power &one : powers)
            securePower(one, one.exponent->size() * wordBits);
    }

    void powerVarTime(std::span<const Power> powers) const override
    {
        for (const Power &one : powers)
            securePower(one, one.exponent->bitLengthVarTime());
    }
};

} // namespace

const Backend &gmpBackend()
{
    static const GmpBackend instance;
    return instance;
}

} // namespace coprime::bignum
