#include "bignum/native/known_answer.h"

namespace coprime::bignum {
namespace {

constexpr std::size_t knownAnswerBits = 640;

/// Ten 64-bit steps of Knuth's linear congruential generator, lowest first.
Natural arbitraryNumber(std::uint64_t state)
{
    Natural x = Natural::zeros(knownAnswerBits / wordBits);
    for (std::size_t position = 0; position < knownAnswerBits; position += 64) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        limbs::putBits(x.words(), position, state);
    }
    return x;
}

std::uint64_t foldedByXor(const Natural &x)
{
    std::uint64_t folded = 0;
    for (std::size_t position = 0; position < knownAnswerBits; position += 64)
        folded ^= x.bitsAt(position, 64);
    return folded;
}

bool givesKnownPowers(const Backend &backend)
{
    constexpr std::uint64_t answer = 0x6ADFEC13C5BC327E; // From Python's pow().
    Natural odd = arbitraryNumber(1);
    odd.words().front() |= 1U;
    odd.words().back() |= Word{1} << (wordBits - 1);
    const auto modulus = backend.prepare(odd);
    const Natural exponent(0xB5);

    // A full batch, a pair and a single power.
    std::vector<Natural> values(backend.batchSize(knownAnswerBits) + 3, arbitraryNumber(2) >> 1);
    std::vector<Power> powers;
    powers.reserve(values.size());
    for (Natural &value : values)
        powers.push_back({&value, &exponent, modulus.get()});
    backend.powerVarTime(std::span(powers).subspan(2));
    backend.power(std::span(powers).first(2));
    return std::ranges::all_of(values, [](const Natural &value) { return foldedByXor(value) == answer; });
}

/// 2^61 - 1 is prime, and 2^61 + 1 is not.
bool tellsKnownPrime(const Backend &backend)
{
    constexpr std::uint64_t between = std::uint64_t{1} << 61U;
    const std::vector<Choice> passed =
        backend.passFermat(std::array{Natural(between - 1), Natural(between + 1)});
    return (passed[0] & ~passed[1]).declassify(); // Both numbers are public.
}

} // namespace

bool givesKnownAnswers(const Backend &backend)
{
    return givesKnownPowers(backend) && tellsKnownPrime(backend);
}

} // namespace coprime::bignum
