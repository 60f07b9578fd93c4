#include "rsa/generate.h"

#include "base/translate.h"
#include "bignum/divisors.h"
#include "rsa/check.h"
#include "rsa/prime_search.h"
#include "rsa/throw_away.h"

namespace coprime::rsa {
namespace {

/// The inverse of e modulo an even secret m, which is (1 + km) / e with k = -1/m mod e.
bignum::Inverse invertExponent(const Natural &e, const Natural &m, const Backend &backend)
{
    const bignum::Inverse opposite = bignum::inverse(bignum::remainder(m, e), e);
    const Natural multiple = backend.multiply(m, e - opposite.value) + Natural(1);
    return {bignum::divideExactly(multiple, e).resized(m.size()), opposite.exists};
}

/// Nothing if the primes, which are 3 mod 4, do not make a key. That happens once in 30,000 times.
std::optional<PrivateNumbers> deriveNumbers(const Natural &p, const Natural &q, const Backend &backend)
{
    const Natural one(1);
    const Natural e = Natural(65537).trimmedVarTime();
    const Natural oddGcd = bignum::gcd(p >> 1, q >> 1);
    const Natural lambda = backend.multiply(p - one, bignum::divideExactly(q >> 1, oddGcd));
    const bignum::Inverse d = invertExponent(e, lambda, backend);
    if (!d.exists.declassify()) // The primes are thrown away.
        return std::nullopt;

    PrivateNumbers numbers{.n = backend.multiply(p, q),
                           .e = e,
                           .d = d.value,
                           .p = p,
                           .q = q,
                           .dP = invertExponent(e, p - one, backend).value,
                           .dQ = invertExponent(e, q - one, backend).value,
                           .qInv = bignum::inverse(q, p).value};
    declassify(numbers.n.words()); // The modulus is the public key.
    if (std::ranges::any_of(findSizeFlaws(numbers), [](KeyFlaw flaw) { return flaw != KeyFlaw::TooShort; }))
        return std::nullopt;
    return numbers;
}

} // namespace

void requireKeySize(unsigned bits)
{
    if (std::ranges::find(keySizes, bits) == keySizes.end())
        throw Error(ErrorCode::Usage, withNumber(translate("Tr", "A new key cannot have %1 bits."), bits),
                    translate("Tr", "Choose 2048, 3072, 4096 or 8192."));
}

PrivateKey generateKey(unsigned bits, Progress &progress, const Backend &backend, unsigned threads)
{
    requireKeySize(bits);
    return generateThrowAwayKey(bits, progress, backend, threads);
}

PrivateKey generateThrowAwayKey(unsigned bits, Progress &progress, const Backend &backend, unsigned threads)
{
    for (;;) {
        const std::vector<Natural> primes = findPrimes(2, bits / 2, progress, backend, threads);
        // The greater prime comes first, as some other programs expect.
        const bignum::Choice swap = isLess(primes[0], primes[1]);
        if (auto numbers = deriveNumbers(select(swap, primes[1], primes[0]),
                                         select(swap, primes[0], primes[1]), backend))
            return PrivateKey(std::move(*numbers), backend);
    }
}

} // namespace coprime::rsa
