#include "rsa/recover_primes.h"

#include "bignum/divisors.h"

namespace coprime::rsa {

std::optional<PrivateKey> recoverPrimes(const PublicKey &key, const Natural &d)
{
    constexpr int tries = 100; // Each succeeds at least half of the time.
    const Natural &n = key.modulus();
    const Natural one(1);
    if (!(isOdd(d) & isLess(d, n)).declassify())
        return std::nullopt;
    Natural oddPart = key.backend().multiply(key.exponent(), d) - one;
    std::size_t twos = 0;
    for (; !isOdd(oddPart).declassify(); ++twos)
        oddPart = oddPart >> 1;

    const auto modulus = key.backend().prepare(n);
    for (int tried = 0; tried < tries; ++tried) {
        Natural power = modulus->reduce(Natural::random(key.bits() - 1));
        key.backend().power(std::array{bignum::Power{&power, &oddPart, modulus.get()}});
        Natural root = one;
        for (std::size_t i = 0; i < twos && power != one; ++i) {
            root = power;
            power = modulus->multiply(root, root);
        }
        if (power != one)
            return std::nullopt;
        // A square root of 1 other than 1 and -1 is 1 modulo just one of the primes.
        if (root != one && root != n - one) {
            const Natural p = bignum::gcd(n, root - one);
            const Natural q = bignum::divideExactly(n, p);
            const bignum::Choice swaps = isLess(p, q);
            return PrivateKey(completeNumbers(n, key.exponent(), d, select(swaps, q, p), select(swaps, p, q)),
                              key.backend());
        }
    }
    return std::nullopt;
}

} // namespace coprime::rsa
