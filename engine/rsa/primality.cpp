#include "rsa/primality.h"

#include "base/parallel.h"

namespace coprime::rsa {
namespace {

class MillerRabin {
public:
    MillerRabin(const Natural &n, unsigned hiddenTwos, const Backend &backend)
        : m_backend(backend), m_modulus(backend.prepare(n)), m_minusOne(m_modulus->value() - Natural(1)),
          m_oddPart(m_minusOne)
    {
        // Only a count of twos past the hidden ones shows.
        for (; m_twos < hiddenTwos || !isOdd(m_oddPart).declassify(); ++m_twos)
            m_oddPart = select(isOdd(m_oddPart), m_oddPart, m_oddPart >> 1);
    }

    bool passes(std::size_t rounds) const
    {
        std::vector<Natural> values(rounds);
        std::vector<bignum::Power> powers;
        for (Natural &value : values) {
            value = randomBase();
            powers.push_back({&value, &m_oddPart, m_modulus.get()});
        }
        m_backend.power(powers);
        return std::ranges::all_of(values, [this](const Natural &value) { return reachesMinusOne(value); });
    }

private:
    /// From 2 to n - 2. The extra bits make the bias of the reduction negligible.
    Natural randomBase() const
    {
        for (;;) {
            Natural base = m_modulus->reduce(Natural::random(m_modulus->bits() + 128));
            // For a prime of a key's size, the first draw is all but certain to be kept.
            if ((isLess(Natural(1), base) & isLess(base, m_minusOne)).declassify())
                return base;
        }
    }

    /// Squaring too often does no harm: no odd n reaches -1 after as many squarings as n - 1 has twos.
    bool reachesMinusOne(Natural x) const
    {
        bignum::Choice passed = isEqual(x, Natural(1)) | isEqual(x, m_minusOne);
        for (std::size_t i = 1; i < m_twos; ++i) {
            x = m_modulus->multiply(x, x);
            passed |= isEqual(x, m_minusOne);
        }
        return passed.declassify(); // Every prime passes.
    }

    const Backend &m_backend;
    std::unique_ptr<const bignum::Modulus> m_modulus;
    Natural m_minusOne;
    Natural m_oddPart;
    std::size_t m_twos = 0; ///< At least as many as divide n - 1.
};

} // namespace

bool passesMillerRabin(const Natural &n, unsigned rounds, Progress &progress, const Backend &backend,
                       unsigned threads, unsigned hiddenTwos)
{
    const std::size_t bits = n.bitLengthVarTime();
    if (bits <= 2)
        return bits == 2;
    if (!isOdd(n).declassify()) // Every longer prime is odd.
        return false;

    const MillerRabin test(n, hiddenTwos, backend);
    const std::size_t share = bignum::divideUp(rounds, std::max(threads, 1U));
    const std::size_t batch = std::clamp<std::size_t>(share, 1, backend.batchSize(bits));
    std::atomic<bool> passed = true;
    parallelFor(bignum::divideUp(rounds, batch), threads, [&](std::size_t index) {
        const std::size_t count = std::min(batch, rounds - index * batch);
        if (passed && !test.passes(count))
            passed = false;
        progress.advance(count);
    });
    return passed;
}

} // namespace coprime::rsa
