#include "rsa/weakness.h"

#include "bignum/small_primes.h"

#include <algorithm>
#include <bitset>

namespace coprime::rsa {
namespace {

/// k rounds find primes that differ by up to sqrt(8k) times the fourth root of the modulus.
constexpr std::size_t fermatRounds = 256;

std::uint64_t residueOf(const Natural &x, std::uint32_t modulus)
{
    std::uint64_t residue = 0;
    for (std::size_t position = x.size() * bignum::wordBits; position > 0; position -= 32)
        residue = (residue << 32U | x.bitsAt(position - 32, 32)) % modulus;
    return residue;
}

/// Rounded down, by Newton's method from above. x is not zero.
Natural squareRootVarTime(const Natural &x, const Backend &backend)
{
    Natural root = Natural::powerOfTwo(bignum::divideUp(x.bitLengthVarTime(), 2));
    for (;;) {
        Natural next = ((root + backend.divideVarTime(x, root).quotient) >> 1).trimmedVarTime();
        if (!isLess(next, root).declassify())
            return root;
        root = std::move(next);
    }
}

/// The steps k for which (start + k)^2 - n is no square modulo some small number, and so no square.
std::bitset<fermatRounds> hopelessSteps(const Natural &start, const Natural &n)
{
    std::bitset<fermatRounds> hopeless;
    for (const std::uint32_t modulus : {64U, 63U, 55U, 13U, 17U, 19U, 23U, 29U, 31U, 37U}) {
        std::bitset<64> isSquare;
        for (std::size_t x = 0; x < modulus; ++x)
            isSquare.set(x * x % modulus);
        const std::uint64_t first = residueOf(start, modulus);
        const std::uint64_t negated = modulus - residueOf(n, modulus);
        for (std::size_t k = 0; k < modulus; ++k) {
            if (isSquare[((first + k) * (first + k) + negated) % modulus])
                continue;
            for (std::size_t step = k; step < fermatRounds; step += modulus)
                hopeless.set(step);
        }
    }
    return hopeless;
}

/// Whether n = a^2 - b^2 = (a - b)(a + b) for an a just above its root.
bool yieldsToFermat(const Natural &n, const Backend &backend)
{
    const auto squareOf = [&](const Natural &x) { return backend.multiplyVarTime(x, x); };
    const Natural root = squareRootVarTime(n, backend);
    if (squareOf(root) == n)
        return true;
    const Natural start = root + Natural(1);
    const std::bitset<fermatRounds> hopeless = hopelessSteps(start, n);
    for (std::size_t step = 0; step < fermatRounds; ++step) {
        if (hopeless[step])
            continue;
        const Natural difference = squareOf(start + Natural(step)) - n;
        if (squareOf(squareRootVarTime(difference, backend)) == difference)
            return true;
    }
    return false;
}

/// Such a modulus is a power of 65537 modulo every prime up to 167. A sound one is that by a chance
/// of about one in 2^28.
bool hasRocaFingerprint(const Natural &n)
{
    constexpr std::size_t oddPrimesTo167 = 38;
    return std::ranges::all_of(bignum::smallPrimes().first(oddPrimesTo167), [&](std::uint32_t prime) {
        const std::uint64_t residue = residueOf(n, prime);
        std::uint64_t power = 65537 % prime;
        while (power != residue && power != 1)
            power = power * 65537 % prime;
        return power == residue;
    });
}

} // namespace

std::vector<Weakness> findWeaknesses(const PublicKey &key)
{
    std::vector<Weakness> found;
    if (bignum::hasFactorBelow(key.modulus(), bignum::smallPrimeBound))
        found.push_back(Weakness::SmallFactor);
    if (yieldsToFermat(key.modulus(), key.backend()))
        found.push_back(Weakness::ClosePrimes);
    if (hasRocaFingerprint(key.modulus()))
        found.push_back(Weakness::Roca);
    return found;
}

} // namespace coprime::rsa
