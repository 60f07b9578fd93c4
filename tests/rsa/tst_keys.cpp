#include "bignum/divisors.h"
#include "kernels/tested.h"
#include "rsa/check.h"
#include "rsa/pkcs1.h"
#include "rsa/prime_search.h"
#include "sample_key.h"
#include "support/counting_backend.h"
#include "support/testing.h"

namespace coprime::test {
namespace {

using rsa::KeyFlaw;
using rsa::Natural;
using Flaws = std::vector<KeyFlaw>;

Natural randomPrime(std::size_t bits)
{
    Progress progress;
    for (;;) {
        Natural prime = rsa::findPrimes(1, bits, progress, bignum::chosenBackend(), 2).at(0);
        if (bignum::remainder(prime, Natural(65537)) != Natural(1))
            return prime;
    }
}

rsa::PrivateNumbers numbersFrom(const Natural &p, const Natural &q)
{
    const bignum::Backend &backend = bignum::chosenBackend();
    const Natural e(65537);
    const Natural d = backend.inverseVarTime(e, backend.multiply(p - Natural(1), q - Natural(1))).value();
    return rsa::completeNumbers(backend.multiply(p, q), e, d, p, q);
}

Flaws flawsOf(const rsa::PrivateNumbers &numbers)
{
    Progress progress;
    return rsa::findFlaws(rsa::PrivateKey(numbers), progress);
}

} // namespace

/// Keeps what each secret exponent was applied to, and can spoil a result.
class WatchedBackend : public CountingBackend {
public:
    void power(std::span<const bignum::Power> powers) const override
    {
        bases.push_back(*powers[0].value);
        CountingBackend::power(powers);
        powers[0].value->words()[0] ^= flipsABit;
    }

    mutable std::vector<Natural> bases;
    bool flipsABit = false;
};

class TestKeys : public QObject {
    Q_OBJECT
private slots:
    void aKeyFromOneKernelWorksOnTheNext()
    {
        const std::vector<const bignum::Backend *> kernels = testedKernels();
        const Bytes message{1, 2, 3};
        for (std::size_t i = 0; i < kernels.size(); ++i) {
            Progress progress;
            const rsa::PrivateKey made = rsa::generateKey(2048, progress, *kernels[i]);
            const rsa::PrivateKey moved(made.numbers(), *kernels[(i + 1) % kernels.size()]);
            QCOMPARE(made.publicKey().bits(), 2048);
            QCOMPARE(flawsOf(made.numbers()), Flaws());
            QCOMPARE(rsa::decryptPkcs1(moved, rsa::encryptPkcs1(made.publicKey(), message)),
                     toSecret(message));
            QCOMPARE(rsa::decryptPkcs1(made, rsa::encryptPkcs1(moved.publicKey(), message)),
                     toSecret(message));
        }
    }

    void makesSoundKeysOfTheOtherSizes()
    {
        for (const unsigned bits : {3072U, 4096U, 8192U}) {
            Progress progress;
            const rsa::PrivateKey key = rsa::generateKey(bits, progress);
            const Natural x = Natural::random(bits - 1);
            QCOMPARE(key.publicKey().bits(), bits);
            QCOMPARE(rsa::findSizeFlaws(key.numbers()), Flaws());
            QVERIFY(key.apply(key.publicKey().apply(x)) == x);
        }
    }

    void refusesOtherSizesAndCanBeCancelled()
    {
        Progress progress;
        VERIFY_FAILS(rsa::generateKey(1024, progress), Usage, "1024 bits");
        progress.cancel();
        VERIFY_FAILS(rsa::generateKey(8192, progress), Cancelled, "Cancelled");
    }

    void oneThreadTwoThreadsAndBatchesAgree()
    {
        const rsa::PrivateNumbers unbalanced = numbersFrom(randomPrime(256), randomPrime(1600));
        for (const bignum::Backend *kernel : testedKernels()) {
            for (const rsa::PrivateNumbers &numbers : {sampleKey().numbers(), unbalanced}) {
                const rsa::PrivateKey key(numbers, *kernel);
                std::vector inputs{Natural(0), Natural(1), numbers.p, numbers.q, numbers.n - Natural(1)};
                inputs.resize(9, Natural::random(1800));
                const std::vector<Natural> results = key.applyToAll(inputs);
                for (std::size_t i = 0; i < inputs.size(); ++i) {
                    QVERIFY(results[i] ==
                            bignum::chosenBackend().modularPowerVarTime(inputs[i], numbers.d, numbers.n));
                    QVERIFY(results[i] == key.apply(inputs[i], 1 + i % 2));
                }
            }
        }
    }

    void blindsEachOperationAfresh()
    {
        const rsa::PrivateNumbers &numbers = sampleKey().numbers();
        const WatchedBackend backend;
        const rsa::PrivateKey key(numbers, backend);
        QVERIFY(key.apply(Natural(2), 1) == key.apply(Natural(2), 1));
        QVERIFY(backend.bases.at(0) != backend.bases.at(1));
    }

    void discardsAFaultyResult()
    {
        const rsa::PrivateNumbers &numbers = sampleKey().numbers();
        WatchedBackend backend;
        backend.flipsABit = true;
        VERIFY_FAILS(rsa::PrivateKey(numbers, backend).apply(Natural(2), 1), BadKey, "discarded");
    }

    void refusesNumbersThatDoNotFit()
    {
        using Numbers = rsa::PrivateNumbers;
        for (const auto member : {&Numbers::n, &Numbers::e, &Numbers::p, &Numbers::q, &Numbers::dP,
                                  &Numbers::dQ, &Numbers::qInv}) {
            Numbers numbers = sampleKey().numbers();
            numbers.*member = numbers.*member + Natural(2);
            VERIFY_FAILS(rsa::PrivateKey(numbers), BadKey, "do not fit");
            numbers.*member = Natural();
            VERIFY_FAILS(rsa::PrivateKey(numbers), BadKey, "key");
        }
    }

    void takesPublicKeysUpToEachLimit()
    {
        const auto allOnes = [](std::size_t bits) { return Natural::powerOfTwo(bits) - Natural(1); };
        const Natural e(3);
        QVERIFY(rsa::PublicKey(allOnes(512), e).apply(Natural(5)) == Natural(125));
        QVERIFY(rsa::PublicKey(allOnes(16384), allOnes(64)).apply(Natural(2)) == Natural::powerOfTwo(16383));
        VERIFY_FAILS(rsa::PublicKey(allOnes(510), e), BadKey, "510 bits");
        VERIFY_FAILS(rsa::PublicKey(allOnes(16385), e), OverLimit, "16,384");
        VERIFY_FAILS(rsa::PublicKey(allOnes(2048), allOnes(65)), OverLimit, "64 bits");
        VERIFY_FAILS(rsa::PublicKey(allOnes(2048) - Natural(1), e), BadKey, "modulus is even");
        VERIFY_FAILS(rsa::PublicKey(allOnes(2048), Natural(1)), BadKey, "even or 1");
    }

    void findsFlaws()
    {
        QCOMPARE(flawsOf(numbersFrom(randomPrime(512), randomPrime(512))), Flaws{KeyFlaw::TooShort});
        QCOMPARE(flawsOf(numbersFrom(randomPrime(768), randomPrime(1280))), Flaws{KeyFlaw::UnbalancedPrimes});
        const Natural composite = Natural::powerOfTwo(1031) - Natural(1);
        QCOMPARE(flawsOf(numbersFrom(composite, randomPrime(1024))), Flaws{KeyFlaw::CompositeFactor});

        rsa::PrivateNumbers numbers = sampleKey().numbers();
        numbers.d = Natural(12345);
        QCOMPARE(flawsOf(numbers), (Flaws{KeyFlaw::SmallPrivateExponent, KeyFlaw::WrongPrivateExponent}));
        numbers = sampleKey().numbers();
        numbers.e = Natural(3);
        numbers.q = numbers.p + Natural::powerOfTwo(900);
        QCOMPARE(rsa::findSizeFlaws(numbers), (Flaws{KeyFlaw::SmallPublicExponent, KeyFlaw::PrimesTooClose}));
    }
};

COPRIME_TEST(TestKeys)

} // namespace coprime::test

#include "tst_keys.moc"
