#include "rsa/check.h"

#include "bignum/divisors.h"
#include "rsa/primality.h"

namespace coprime::rsa {

std::vector<KeyFlaw> findSizeFlaws(const PrivateNumbers &numbers)
{
    const std::size_t bits = numbers.n.bitLengthVarTime();
    const Natural &p = numbers.p;
    const Natural &q = numbers.q;
    const Natural distance = select(isLess(p, q), q - p, p - q);

    // The verdicts are public: they are the same for every sound key.
    std::vector<KeyFlaw> flaws;
    if (bits < minSafeKeyBits)
        flaws.push_back(KeyFlaw::TooShort);
    if (numbers.e.bitsAt(0, 64) < 65537)
        flaws.push_back(KeyFlaw::SmallPublicExponent);
    if (5 * std::min(p.bitLengthVarTime(), q.bitLengthVarTime()) < 2 * bits)
        flaws.push_back(KeyFlaw::UnbalancedPrimes);
    if (!isLess(Natural::powerOfTwo(bits / 2 - 100), distance).declassify())
        flaws.push_back(KeyFlaw::PrimesTooClose);
    if (!isLess(Natural::powerOfTwo(bits / 2), numbers.d).declassify())
        flaws.push_back(KeyFlaw::SmallPrivateExponent);
    return flaws;
}

std::vector<KeyFlaw> findFlaws(const PrivateKey &key, Progress &progress)
{
    constexpr unsigned rounds = 64;
    progress.addToTotal(std::uint64_t{2} * rounds);
    const PrivateNumbers &numbers = key.numbers();
    std::vector<KeyFlaw> flaws = findSizeFlaws(numbers);

    // The key's constructor has shown that dP and dQ invert e.
    const Natural one(1);
    if (bignum::remainder(numbers.d, numbers.p - one) != numbers.dP ||
        bignum::remainder(numbers.d, numbers.q - one) != numbers.dQ)
        flaws.push_back(KeyFlaw::WrongPrivateExponent);

    const auto isPrime = [&](const Natural &n) {
        return passesMillerRabin(n, rounds, progress, key.publicKey().backend(), coreCount());
    };
    if (!isPrime(numbers.p) || !isPrime(numbers.q))
        flaws.push_back(KeyFlaw::CompositeFactor);
    return flaws;
}

} // namespace coprime::rsa
