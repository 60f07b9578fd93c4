#include "bignum/backend.h"

#include "base/error.h"
#include "bignum/small_primes.h"

namespace coprime::bignum {

Modulus::Modulus(const Natural &value) : m_value(value.trimmedVarTime()), m_bits(value.bitLengthVarTime())
{
    // Every modulus that is worked on is odd.
    if (m_bits < 2 || !isOdd(value).declassify())
        throw Error(ErrorCode::Usage, "A modulus must be odd and greater than 1.");
    if (m_bits > maxModulusBits)
        throw Error(ErrorCode::OverLimit, "The modulus has more than 16,384 bits.");
}

void Backend::requireDivisor(const Natural &divisor)
{
    if (divisor.bitLengthVarTime() == 0)
        throw Error(ErrorCode::Usage, "Division by zero.");
}

bool Backend::gainsFromSecondThread(std::size_t bits) const
{
    return bits >= 1024;
}

std::size_t Backend::batchSize(std::size_t) const
{
    return 1;
}

bool Backend::hasSmallFactor(const Natural &candidate) const
{
    // A test costs the cube of the length, and a division the length: the bound grows with the square.
    const std::size_t bits = candidate.size() * wordBits;
    return hasFactorBelow(candidate, bits * bits / 24);
}

std::vector<Choice> Backend::passFermat(std::span<const Natural> candidates) const
{
    std::vector<Choice> passed;
    for (const Natural &candidate : candidates) {
        const auto modulus = prepare(candidate);
        const Natural exponent = candidate - Natural(1);
        Natural value(2);
        power(std::array{Power{&value, &exponent, modulus.get()}});
        passed.push_back(isEqual(value, Natural(1)));
    }
    return passed;
}

} // namespace coprime::bignum
