#include "bignum/native/vector/target.h"
#include "bignum/native/vector/x86.h"
#include "bignum/small_primes.h"

#include <immintrin.h>

// Trial division on doubles, which are exact for the integers used here. Each lane takes the candidate
// modulo a product of a few primes by Horner's rule, and then tries those primes on what is left.
namespace coprime::bignum {
namespace {

constexpr std::size_t sieveVectors = 8; ///< Enough independent work to hide the latency.
constexpr std::size_t sieveLanes = 4 * sieveVectors;
constexpr unsigned sieveDigitBits = 48;
constexpr double sieveRadix = 0x1p48;
constexpr double productLimit = 0x1p51;

/// A divisor for each lane.
struct Divisors {
    alignas(32) std::array<double, sieveLanes> values;
    std::array<double, sieveLanes> reciprocals;

    void set(std::size_t lane, double value)
    {
        values[lane] = value;
        reciprocals[lane] = 1 / value;
    }
};

struct SieveBlock {
    Divisors products; ///< Each is doubled until it has 51 bits, which keeps quotients short.
    std::array<Divisors, 5> primes;
    std::size_t primesPerLane;
};

/// Takes as many primes as it can from the front.
SieveBlock makeSieveBlock(std::span<const std::uint32_t> primes)
{
    SieveBlock block{};
    const auto primeAt = [&](std::size_t index) { return primes[std::min(index, primes.size() - 1)]; };
    const auto productAt = [&](std::size_t lane) {
        double product = 1;
        for (std::size_t i = 0; i < block.primesPerLane; ++i)
            product *= primeAt(i * sieveLanes + lane);
        return product;
    };
    block.primesPerLane = block.primes.size();
    while (productAt(sieveLanes - 1) >= productLimit)
        --block.primesPerLane;
    for (std::size_t lane = 0; lane < sieveLanes; ++lane) {
        double product = productAt(lane);
        while (product < productLimit / 2)
            product *= 2;
        block.products.set(lane, product);
        for (std::size_t i = 0; i < block.primesPerLane; ++i)
            block.primes[i].set(lane, primeAt(i * sieveLanes + lane));
    }
    return block;
}

std::vector<SieveBlock> makeSieveBlocks()
{
    const std::span<const std::uint32_t> primes = smallPrimes();
    std::vector<SieveBlock> blocks;
    blocks.reserve(primes.size() / (3 * sieveLanes) + 1);
    for (std::size_t used = 0; used < primes.size(); used += blocks.back().primesPerLane * sieveLanes)
        blocks.push_back(makeSieveBlock(primes.subspan(used)));
    return blocks;
}

COPRIME_BEGIN_TARGET("avx2,fma")

using Doubles = double __attribute__((vector_size(32)));

/// x less the nearest multiple of each divisor, or the next one. The quotient is below 2^51.
Doubles lessMultiple(Doubles x, const Divisors &divisors, std::size_t vector)
{
    const Doubles rounder = _mm256_set1_pd(0x1.8p52);
    const Doubles quotient =
        _mm256_fmadd_pd(x, _mm256_load_pd(&divisors.reciprocals[4 * vector]), rounder) - rounder;
    return _mm256_fnmadd_pd(quotient, _mm256_load_pd(&divisors.values[4 * vector]), x);
}

/// The digits come from the highest down, each times the radix. So are the sums kept.
int lanesWithFactor(std::span<const double> digits, const SieveBlock &block)
{
    std::array<Doubles, sieveVectors> sums{};
    for (const double digit : digits) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < sieveVectors; ++i)
            sums[i] = _mm256_fmadd_pd(lessMultiple(sums[i], block.products, i), _mm256_set1_pd(sieveRadix),
                                      _mm256_set1_pd(digit));
    }
    Doubles found{};
    for (std::size_t k = 0; k < block.primesPerLane; ++k) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < sieveVectors; ++i) {
            const Doubles rest = lessMultiple(sums[i] * (1 / sieveRadix), block.primes[k], i);
            found = _mm256_or_pd(found, _mm256_cmp_pd(rest, Doubles{}, _CMP_EQ_OQ));
        }
    }
    return _mm256_movemask_pd(found);
}

COPRIME_END_TARGET

} // namespace

bool hasFactorBelowAvx2(const Natural &x, std::size_t bound)
{
    static const std::vector<SieveBlock> blocks = makeSieveBlocks();
    SecretVector<double> digits(divideUp(x.size() * wordBits, sieveDigitBits));
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const auto digit = static_cast<std::int64_t>(x.bitsAt(i * sieveDigitBits, sieveDigitBits));
        digits[digits.size() - 1 - i] = static_cast<double>(digit) * sieveRadix;
    }
    for (const SieveBlock &block : blocks) {
        if (block.primes[0].values[0] >= static_cast<double>(bound))
            break;
        // A number with a small factor is no secret prime.
        if (declassified(lanesWithFactor(digits, block)) != 0)
            return true;
    }
    return false;
}

} // namespace coprime::bignum
