#include "oracle.h"

namespace coprime::test {

Natural natural(const Integer &x, std::size_t size)
{
    const std::size_t needed =
        x == 0 ? 0 : bignum::divideUp(mpz_sizeinbase(x.get_mpz_t(), 2), bignum::wordBits);
    Natural result = Natural::zeros(std::max(size, needed));
    mpz_export(result.words().data(), nullptr, -1, sizeof(bignum::Word), 0, 0, x.get_mpz_t());
    return result;
}

Integer integer(const Natural &x)
{
    Integer result;
    mpz_import(result.get_mpz_t(), x.size(), -1, sizeof(bignum::Word), 0, 0, x.words().data());
    return result;
}

Integer powerModulo(const Integer &base, const Integer &exponent, const Integer &modulus)
{
    Integer result;
    mpz_powm(result.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), modulus.get_mpz_t());
    return result;
}

std::optional<Integer> inverseModulo(const Integer &x, const Integer &modulus)
{
    Integer result;
    if (mpz_invert(result.get_mpz_t(), x.get_mpz_t(), modulus.get_mpz_t()) == 0)
        return std::nullopt;
    return result;
}

Integer nextPrime(const Integer &x)
{
    Integer prime;
    mpz_nextprime(prime.get_mpz_t(), x.get_mpz_t());
    return prime;
}

Integer Numbers::of(std::size_t bits, Kind kind)
{
    if (bits == 0)
        return 0;
    const Integer top = Integer(1) << (bits - 1);
    const std::size_t fixedStep = kind == Halves ? 44 + below(5) : 32;
    Integer x = kind == AllOnes ? Integer(top - 1) : Integer(kind == Sparse ? 1 : 0);
    for (std::size_t filled = 0; filled < bits && kind != AllOnes && kind != Sparse;) {
        const std::size_t step = kind == Runs ? 1 + below(200) : fixedStep;
        x <<= step;
        if (kind == Random)
            x += static_cast<std::uint32_t>(m_random());
        else if (kind == Runs)
            x += below(2) * ((Integer(1) << step) - 1);
        else
            x += (Integer(1) << (step - 1)) - 1 - below(2);
        filled += step;
    }
    return x % top + top;
}

} // namespace coprime::test
