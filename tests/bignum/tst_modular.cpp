#include "bignum/small_primes.h"
#include "kernels/rows.h"
#include "oracle.h"

#include <cfenv>
#include <deque>

namespace coprime::test {
namespace {

/// Powers for one call of a backend, with GMP's answers.
class PowerBatch {
public:
    explicit PowerBatch(const bignum::Backend &backend) : m_backend(backend) {}

    void add(const Integer &base, const Natural &exponent, const Integer &modulus)
    {
        m_entries.push_back({natural(base), m_backend.prepare(natural(modulus)),
                             powerModulo(base, integer(exponent), modulus)});
        m_powers.push_back({&m_entries.back().value, &exponent, m_entries.back().modulus.get()});
    }

    bool isRight(bool secretExponent)
    {
        if (secretExponent)
            m_backend.power(m_powers);
        else
            m_backend.powerVarTime(m_powers);
        return std::ranges::all_of(m_entries, [](const Entry &entry) {
            return integer(entry.value) == entry.expected && entry.value.size() == entry.modulus->size();
        });
    }

private:
    struct Entry {
        Natural value;
        std::unique_ptr<const bignum::Modulus> modulus;
        Integer expected;
    };

    const bignum::Backend &m_backend;
    std::deque<Entry> m_entries;
    std::vector<bignum::Power> m_powers;
};

/// Every count of words up to the longest that a batch takes, since each has its own digits, and longer
/// ones up to the limit.
std::vector<std::size_t> modulusLengths()
{
    std::vector<std::size_t> lengths{2, 3, 31, 33, 63, 65, 1025, 2047, 2049, 4097, 8191, 8193, 16383};
    for (std::size_t bits = 64; bits <= bignum::maxModulusBits; bits += bits < 5120 ? 64 : 1024)
        lengths.push_back(bits);
    return lengths;
}

} // namespace

class TestModular : public QObject {
    Q_OBJECT

    Numbers m_numbers;

    Integer odd(std::size_t bits) { return m_numbers.of(bits) | 1; }
    Integer residue(const Integer &modulus, std::size_t bits)
    {
        const std::size_t choice = m_numbers.below(16);
        if (choice < 3)
            return (modulus - 1 + choice) % modulus;
        return m_numbers.of(bits - choice % 2) % modulus;
    }

private slots:
    void initTestCase_data() { addKernelRows(); }

    void reducesAndMultiplies()
    {
        for (const std::size_t bits : modulusLengths()) {
            for (const Numbers::Kind kind : Numbers::kinds) {
                const Integer m = m_numbers.of(bits, kind) | 1;
                const Integer a = residue(m, bits);
                const Integer b = residue(m, bits);
                const Integer wide = m_numbers.of(m_numbers.below(3 * bits));
                const auto modulus = currentKernel().prepare(natural(m));
                COMPARE_NUMBERS(modulus->reduce(natural(wide)), wide % m);
                COMPARE_NUMBERS(modulus->multiply(natural(a), natural(b)), a * b % m);
                COMPARE_NUMBERS(currentKernel().multiply(natural(a), natural(wide)), a * wide);
            }
        }
    }

    /// Eleven powers make a batch, a pair and a single one in every vector kernel.
    void raisesInEveryLayoutAtEveryLength()
    {
        const bool hasLayouts = currentKernel().batchSize(1024) > 1;
        const Natural exponent(0b1011);
        for (const std::size_t bits : modulusLengths()) {
            PowerBatch batch(currentKernel());
            for (int i = 0; i < (hasLayouts ? 11 : 2); ++i) {
                const Integer m = odd(bits);
                batch.add(residue(m, bits), exponent, m);
            }
            QVERIFY2(batch.isRight(false), QByteArray::number(bits));
        }
    }

    void raisesToSecretExponents()
    {
        for (const std::size_t bits : {2, 64, 190, 521, 1024, 1536, 2048, 2049, 4096, 16384}) {
            std::vector<Natural> exponents(bits <= 2048 ? 11 : 2);
            PowerBatch batch(currentKernel());
            for (Natural &exponent : exponents) {
                const Integer m = odd(bits);
                exponent = natural(m_numbers.of(m_numbers.below(bits <= 521 ? 700 : 65)));
                batch.add(residue(m, bits), exponent, m);
            }
            QVERIFY2(batch.isRight(true), QByteArray::number(bits));
        }
    }

    void raisesToPublicExponentsOfEveryWindow()
    {
        for (const std::size_t exponentBits : {0, 1, 2, 17, 24, 25, 64, 100, 300, 1000, 3000}) {
            for (const Numbers::Kind kind : Numbers::kinds) {
                const Natural exponent =
                    natural(m_numbers.of(exponentBits, kind) ^ (kind == Numbers::Sparse));
                const Integer m = odd(200);
                PowerBatch batch(currentKernel());
                batch.add(residue(m, 200), exponent, m);
                QVERIFY2(batch.isRight(false), QByteArray::number(exponentBits));
            }
        }
    }

    void takesUnlikePowersInOneCall()
    {
        for (const bool isSecret : {false, true}) {
            const std::array exponents{Natural(3), Natural(65537), Natural()};
            PowerBatch batch(currentKernel());
            for (int i = 0; i < 40; ++i) {
                const std::size_t bits = 120 + m_numbers.below(12);
                const Integer m = odd(bits);
                batch.add(residue(m, bits), exponents.at(m_numbers.below(3)), m);
            }
            QVERIFY(batch.isRight(isSecret));
        }
    }

    void ignoresTheRoundingMode()
    {
        const Natural exponent(65537);
        const Integer m = m_numbers.of(1024, Numbers::Random) | 1;
        PowerBatch batch(currentKernel());
        batch.add(m / 3, exponent, m);
        std::fesetround(FE_UPWARD);
        const bool isRight = batch.isRight(true);
        const int afterwards = std::fegetround();
        std::fesetround(FE_TONEAREST);
        QVERIFY(isRight);
        QCOMPARE(afterwards, FE_UPWARD);
    }

    void appliesFermatsTest()
    {
        for (const std::size_t bits : {7, 64, 65, 127, 192, 521, 1024}) {
            std::vector<Natural> candidates;
            for (int i = 0; i < 9; ++i) {
                const Integer start =
                    m_numbers.of(bits, Numbers::Random) * 3 / 8 + (Integer(1) << (bits - 1));
                candidates.push_back(natural(i % 3 == 0 ? nextPrime(start) : odd(bits)));
            }
            const std::vector<bignum::Choice> passed = currentKernel().passFermat(candidates);
            QCOMPARE(passed.size(), candidates.size());
            for (std::size_t i = 0; i < passed.size(); ++i) {
                const Integer n = integer(candidates[i]);
                QCOMPARE(passed[i].declassify(), powerModulo(2, n - 1, n) == 1);
            }
        }
    }

    void findsSmallFactors()
    {
        const Integer mersennePrime = (Integer(1) << 2203) - 1;
        QVERIFY(!currentKernel().hasSmallFactor(natural(mersennePrime)));
        // At this length every kernel tries the whole list.
        const std::span<const std::uint32_t> primes = bignum::smallPrimes();
        for (std::size_t i = 0; i < primes.size(); i += i < 1000 || i + 200 > primes.size() ? 1 : 37)
            QVERIFY2(currentKernel().hasSmallFactor(natural(mersennePrime * primes[i])),
                     QByteArray::number(primes[i]));
        for (const std::size_t bits : {64, 100, 192, 500})
            QVERIFY(!currentKernel().hasSmallFactor(natural(nextPrime(m_numbers.of(bits)))));
    }

    void refusesWhatIsNoModulus()
    {
        for (const std::uint64_t value : {0, 1, 2, 1000})
            VERIFY_FAILS(currentKernel().prepare(Natural(value)), Usage, "odd");
        VERIFY_FAILS(currentKernel().prepare(natural(odd(bignum::maxModulusBits + 1))), OverLimit, "16,384");
    }
};

COPRIME_TEST(TestModular)

} // namespace coprime::test

#include "tst_modular.moc"
