#include "bignum/native/portable/portable_backend.h"
#include "bignum/text.h"
#include "kernels/tested.h"
#include "oracle.h"

namespace coprime::test {

/// The operations on numbers of any length. The vector and half-width kernels inherit the portable one's.
class TestPublicNumbers : public QObject {
    Q_OBJECT

    struct Subject {
        const bignum::Backend *backend;
        std::vector<std::size_t> lengths; ///< In bits.
    };

    Numbers m_numbers;
    std::map<QByteArray, Subject> m_subjects;

    const Subject &subject() const
    {
        QFETCH_GLOBAL(QByteArray, name);
        return m_subjects.at(name);
    }

    std::size_t anyLength() { return subject().lengths.at(m_numbers.below(subject().lengths.size())); }

    /// Both sides of each threshold, and of twice each, where the halves cross it.
    static std::vector<std::size_t> aroundThresholds(std::size_t limbBits)
    {
        const bignum::Thresholds limits;
        std::vector<std::size_t> lengths{0, 1, 31, 32, 33, 63, 64, 65, 129};
        for (const std::size_t limit :
             {limits.karatsuba, limits.karatsubaSquare, limits.toom, limits.barrett}) {
            for (const std::size_t limbs : {limit - 1, limit, limit + 1, 2 * limit - 1, 2 * limit})
                lengths.push_back(limbs * limbBits);
        }
        return lengths;
    }

    /// With the lowest thresholds allowed, short numbers take every algorithm through several levels.
    template <typename Limb>
    void addPortable(const QByteArray &name)
    {
        static const bignum::PortableBackend<Limb> eager(bignum::Thresholds{2, 2, 9, 6});
        Subject &added = m_subjects[name + ", low thresholds"] = {&eager, {}};
        for (std::size_t bits = 0; bits < 90 * bignum::limbBits<Limb>; bits += 29)
            added.lengths.push_back(bits);
        m_subjects[name] = {testedKernel(name.constData()), aroundThresholds(bignum::limbBits<Limb>)};
    }

private slots:
    void initTestCase_data()
    {
#ifdef COPRIME_GMP
        m_subjects["gmp"] = {testedKernel("gmp"), {0, 1, 64, 65, 1000, 20000}};
#endif
#ifdef COPRIME_NATIVE
        addPortable<std::uint32_t>("portable32");
#ifdef __SIZEOF_INT128__
        addPortable<std::uint64_t>("portable");
#endif
#endif
        QTest::addColumn<QByteArray>("name");
        for (const auto &entry : m_subjects)
            QTest::newRow(entry.first) << entry.first;
    }

    void multipliesAndSquares()
    {
        const bignum::Backend &backend = *subject().backend;
        for (const std::size_t bits : subject().lengths) {
            for (const Numbers::Kind kind : Numbers::kinds) {
                const Integer a = m_numbers.of(bits, kind);
                const Integer alike = m_numbers.of(bits);
                const Integer other = m_numbers.of(anyLength());
                const Natural x = natural(a);
                COMPARE_NUMBERS(backend.multiplyVarTime(x, x), a * a);
                COMPARE_NUMBERS(backend.multiplyVarTime(x, natural(alike)), a * alike);
                COMPARE_NUMBERS(backend.multiplyVarTime(x, natural(other)), a * other);
            }
        }
    }

    void divides()
    {
        for (const std::size_t bits : subject().lengths) {
            for (const Numbers::Kind kind : Numbers::kinds) {
                const Integer divisor = m_numbers.of(std::max<std::size_t>(bits, 1), kind);
                const Integer quotient = m_numbers.of(m_numbers.below(2) == 0 ? bits : anyLength());
                const std::array<Integer, 3> rests{0, divisor - 1, m_numbers.of(bits) % divisor};
                const Integer &rest = rests.at(m_numbers.below(rests.size()));
                const bignum::Division result =
                    subject().backend->divideVarTime(natural(quotient * divisor + rest), natural(divisor, 2));
                COMPARE_NUMBERS(result.quotient, quotient);
                COMPARE_NUMBERS(result.remainder, rest);
            }
        }
        VERIFY_FAILS(subject().backend->divideVarTime(Natural(1), Natural(0)), Usage, "zero");
    }

    void findsGcdsAndInverses()
    {
        for (const std::size_t bits : subject().lengths) {
            const Integer common = m_numbers.of(1 + m_numbers.below(2) * m_numbers.below(200));
            const Integer m = m_numbers.of(bits) + 2;
            const Integer x = m_numbers.of(m_numbers.below(2) == 0 ? bits : anyLength());
            COMPARE_NUMBERS(subject().backend->gcdVarTime(natural(x * common), natural(m * common)),
                            gcd(x, m) * common);
            const std::optional<Natural> found = subject().backend->inverseVarTime(natural(x), natural(m));
            const std::optional<Integer> expected = inverseModulo(x, m);
            QCOMPARE(found.has_value(), expected.has_value());
            if (found)
                COMPARE_NUMBERS(*found, *expected);
        }
        COMPARE_NUMBERS(subject().backend->gcdVarTime(Natural(), Natural()), 0);
    }

    void raisesModuloAnything()
    {
        for (const std::size_t bits : subject().lengths) {
            const Integer m = m_numbers.of(bits) + 1;
            const Integer base = m_numbers.of(anyLength());
            const Integer exponent = m_numbers.of(m_numbers.below(bits < 1000 ? 200 : 8));
            COMPARE_NUMBERS(
                subject().backend->modularPowerVarTime(natural(base), natural(exponent), natural(m)),
                powerModulo(base, exponent, m));
        }
        VERIFY_FAILS(subject().backend->modularPowerVarTime(Natural(1), Natural(1), Natural()), Usage,
                     "zero");
    }

    void convertsDecimals()
    {
        for (const std::size_t bits : subject().lengths) {
            const Integer nines(std::string(bits / 4 + 1, '9'));
            for (const Integer &x : {m_numbers.of(bits), nines, Integer(nines + 1)}) {
                QCOMPARE(bignum::toDecimalVarTime(natural(x), *subject().backend), x.get_str());
                COMPARE_NUMBERS(bignum::parseDecimalVarTime(x.get_str(), *subject().backend).value(), x);
            }
        }
    }
};

COPRIME_TEST(TestPublicNumbers)

} // namespace coprime::test

#include "tst_public_numbers.moc"
