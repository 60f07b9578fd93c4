#include "bignum/text.h"
#include "kernels/rows.h"
#include "rsa/primality.h"
#include "rsa/prime_search.h"
#include "support/testing.h"

namespace coprime::test {

class TestPrimes : public QObject {
    Q_OBJECT

    static bool isPrime(const rsa::Natural &n, unsigned rounds = 32)
    {
        Progress progress;
        return rsa::passesMillerRabin(n, rounds, progress, currentKernel());
    }

private slots:
    void initTestCase_data() { addKernelRows(); }

    void rejectsCompositesThatPassFermatsTest()
    {
        for (const char *digits :
             {// Carmichael numbers. The last is (6k + 1)(12k + 1)(18k + 1), with factors of about 100 bits.
              "561", "1105", "1729", "41041", "825265", "321197185", "9746347772161",
              "644530914387083488233375634335350482474607980819441659357522464056902856992058274030407201",
              // Strong pseudoprimes to base 2; from the fourth on, to the first 4, 11, 12 and 13 primes.
              "2047", "3277", "4294967297", "3215031751", "3825123056546413051", "318665857834031151167461",
              "3317044064679887385961981"}) {
            const std::array n{bignum::parseDecimalVarTime(digits).value().trimmedVarTime()};
            QVERIFY2(currentKernel().passFermat(n).at(0).declassify(), digits);
            QVERIFY2(!isPrime(n[0]), digits);
        }
    }

    /// Every composite Mersenne number of prime length, and Fermat number, is a strong pseudoprime to base 2.
    void rejectsStrongPseudoprimesOfAKeysSize()
    {
        const rsa::Natural one(1);
        QVERIFY(!isPrime(rsa::Natural::powerOfTwo(1031) - one));
        QVERIFY(!isPrime(rsa::Natural::powerOfTwo(1024) + one));
    }

    void agreesWithTrialDivisionOnSmallNumbers()
    {
        for (std::uint64_t n = 0; n < 60; ++n) {
            std::uint64_t divisor = 2;
            while (divisor < n && n % divisor != 0)
                ++divisor;
            QCOMPARE(isPrime(rsa::Natural(n), 16), divisor == n);
        }
    }

    void acceptsPrimesWithFewTwosOrMany()
    {
        const rsa::Natural one(1);
        QVERIFY(isPrime(rsa::Natural::powerOfTwo(521) - one, 8));
        QVERIFY(isPrime(rsa::Natural(65537), 8));
        QVERIFY(isPrime((rsa::Natural(3) << 189) + one, 8));
    }

    void findsDistinctPrimesOfTheRightForm()
    {
        Progress progress;
        const std::vector<rsa::Natural> primes = rsa::findPrimes(3, 192, progress, currentKernel(), 4);
        QCOMPARE(primes.size(), 3);
        for (std::size_t i = 0; i < primes.size(); ++i) {
            QCOMPARE(primes[i].bitLengthVarTime(), 192);
            QCOMPARE(primes[i].bitsAt(190, 2), 3);
            QCOMPARE(primes[i].bitsAt(0, 2), 3);
            QVERIFY(isPrime(primes[i], 8));
            QVERIFY(primes[i] != primes[(i + 1) % primes.size()]);
        }
        QVERIFY(progress.done() > 0 && progress.total() > 0);
    }
};

COPRIME_TEST(TestPrimes)

} // namespace coprime::test

#include "tst_primes.moc"
