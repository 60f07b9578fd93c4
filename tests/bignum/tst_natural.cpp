#include "bignum/divisors.h"
#include "bignum/small_primes.h"
#include "bignum/text.h"
#include "oracle.h"

namespace coprime::test {

/// What all backends share.
class TestNatural : public QObject {
    Q_OBJECT

    Numbers m_numbers;

    /// At times past the length that fits inside a Natural.
    Integer any() { return m_numbers.of(m_numbers.below(m_numbers.below(8) == 0 ? 20000 : 400)); }

private slots:
    void addsSubtractsShiftsAndCompares()
    {
        for (int i = 0; i < 1000; ++i) {
            const Integer a = any();
            const Integer b = i % 10 == 0 ? a : any();
            const Natural x = natural(a, m_numbers.below(8));
            const Natural y = natural(b, m_numbers.below(8));
            const std::size_t count = m_numbers.below(200);
            COMPARE_NUMBERS(x + y, a + b);
            COMPARE_NUMBERS((x + y) - y, a);
            COMPARE_NUMBERS(x << count, a << count);
            COMPARE_NUMBERS(x >> count, a >> count);
            COMPARE_NUMBERS(select(isLess(x, y), x, y), std::min(a, b));
            QCOMPARE(x == y, a == b);
            QCOMPARE(x.bitLengthVarTime(), a == 0 ? 0 : a.get_str(2).size());
        }
    }

    void keepsItsValueThroughMovesAndResizing()
    {
        for (int i = 0; i < 300; ++i) {
            const Integer a = any();
            const std::size_t size = m_numbers.below(400);
            Natural x = natural(any());
            x = natural(a);
            x.resize(size);
            x.resize(m_numbers.below(2) * 300 + size);
            const Natural moved = std::move(x);
            COMPARE_NUMBERS(moved, a % (Integer(1) << size * bignum::wordBits));
        }
    }

    void convertsToAndFromBytesAndHex()
    {
        for (int i = 0; i < 200; ++i) {
            const Integer a = any();
            const Natural x = natural(a);
            QCOMPARE(bignum::toHexVarTime(x), a.get_str(16));
            COMPARE_NUMBERS(bignum::parseHexVarTime(a.get_str(i % 2 == 0 ? 16 : -16)).value(), a);
            COMPARE_NUMBERS(Natural::fromBytes(x.toBytes(x.toBytesVarTime().size() + 3)), a);
        }
    }

    void refusesTextThatIsNoNumber()
    {
        for (const char *text : {"", " 1", "1 ", "-1", "+1", "0x1", "1g", "1.0", "-0000000000000001"}) {
            QVERIFY2(!bignum::parseHexVarTime(text), text);
            QVERIFY2(!bignum::parseDecimalVarTime(text), text);
        }
    }

    void dividesSecrets()
    {
        for (int i = 0; i < 2000; ++i) {
            const Integer a = any();
            const Integer m = any() + 1;
            const Integer odd = m | 1;
            COMPARE_NUMBERS(bignum::remainder(natural(a), natural(m, m_numbers.below(8))), a % m);
            COMPARE_NUMBERS(bignum::remainder(natural(a * m + m - 1), natural(m)), m - 1);
            COMPARE_NUMBERS(bignum::divideExactly(natural(a * odd), natural(odd)), a);
        }
    }

    void findsTheGcdAndInverseOfSecrets()
    {
        for (int i = 0; i < 600; ++i) {
            const std::size_t limit = i % 20 == 0 ? 4200 : 300;
            const Integer common = i % 3 == 0 ? Integer(m_numbers.of(70) | 1) : Integer(1);
            const Integer odd = common * (m_numbers.of(2 + m_numbers.below(limit)) | 1);
            const Integer x = common * m_numbers.of(m_numbers.below(limit));
            COMPARE_NUMBERS(bignum::gcd(natural(odd), natural(x)), gcd(odd, x));
            const bignum::Inverse found = bignum::inverse(natural(x), natural(odd));
            const std::optional<Integer> expected = inverseModulo(x, odd);
            QCOMPARE(found.exists.declassify(), expected.has_value());
            if (expected)
                COMPARE_NUMBERS(found.value, *expected);
        }
    }

    void listsTheSmallPrimes()
    {
        Integer prime = 2;
        for (const std::uint32_t listed : bignum::smallPrimes()) {
            prime = nextPrime(prime);
            QCOMPARE(listed, prime.get_ui());
        }
        QVERIFY(nextPrime(prime) >= bignum::smallPrimeBound);
    }
};

COPRIME_TEST(TestNatural)

} // namespace coprime::test

#include "tst_natural.moc"
