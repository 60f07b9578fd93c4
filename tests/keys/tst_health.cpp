#include "bignum/small_primes.h"
#include "jobs/check_keys.h"
#include "rsa/generate.h"
#include "rsa/shared_factors.h"
#include "support/silent_context.h"
#include "workshop.h"

#include <QRandomGenerator>

namespace coprime::test {

class TestHealth : public QObject {
    Q_OBJECT

    static Natural times(const Natural &a, const Natural &b)
    {
        return bignum::chosenBackend().multiply(a, b).trimmedVarTime();
    }

    /// k M + (65537^a mod M), where M is the product of the first 126 primes.
    static Natural rocaPrime(unsigned seed)
    {
        Natural primorial(2);
        for (const std::uint32_t prime : bignum::smallPrimes().first(125))
            primorial = times(primorial, Natural(prime));
        const bignum::Backend &backend = bignum::chosenBackend();
        const Natural k = backend.divideVarTime(seededNumber(1024, seed), primorial).quotient;
        return primeFrom(times(k, primorial) +
                             backend.modularPowerVarTime(Natural(65537), seededNumber(64, seed), primorial),
                         primorial);
    }

private slots:
    void findsEachWeakness_data();
    void findsEachWeakness();
    void findsExpiryAndOpenPermissions();
    void remembersKeysThatShareAFactor();
    void findsNothingInGoodKeys();
    void batchGcdAgreesWithEveryPair();
    void batchGcdCanBeCancelled();
};

void TestHealth::findsEachWeakness_data()
{
    QTest::addColumn<QByteArray>("key");
    QTest::addColumn<QByteArray>("words");
    QTest::addColumn<bool>("isRefused");
    const auto row = [](const char *name, const QByteArray &key, const QByteArray &words,
                        bool isRefused = false) { QTest::newRow(name) << key << words << isRefused; };
    const Natural p = seededPrime(1024, 1);
    const Natural q = seededPrime(1024, 2);
    const Natural near = primeFrom(p + Natural::powerOfTwo(516));
    row("short", publicPem(times(seededPrime(512, 3), seededPrime(512, 4))), "only 1024 bits", true);
    row("exponent", publicPem(times(p, q), Natural(3)), "exponent is only 3");
    row("small factor", publicPem(times(times(p, q), Natural(131071))), "small factor", true);
    row("square", publicPem(times(p, p)), "too close", true);
    row("close", publicPem(times(p, near)), "too close", true);
    row("ROCA", publicPem(times(rocaPrime(1), rocaPrime(2))), "ROCA", true);
    row("close, private", privatePem(numbersFrom(p, primeFrom(p + Natural::powerOfTwo(900)))), "too close");
    row("unbalanced", privatePem(numbersFrom(seededPrime(1792, 1), seededPrime(256, 1))), "much too small");
    row("composite", privatePem(numbersFrom(p, times(seededPrime(512, 5), seededPrime(512, 6)))),
        "not prime");
    rsa::PrivateNumbers wiener = numbersFrom(p, q, seededPrime(400, 1));
    std::swap(wiener.e, wiener.d);
    row("small d", privatePem(wiener), "private exponent is too small");
    rsa::PrivateNumbers altered = numbersFrom(p, q);
    altered.d = altered.d + Natural(2);
    row("wrong d", privatePem(altered), "does not fit");
    altered.qInv = altered.qInv + Natural(1);
    row("inconsistent", privatePem(altered), "do not fit together");
}

void TestHealth::findsEachWeakness()
{
    QFETCH(QByteArray, key);
    QFETCH(QByteArray, words);
    QFETCH(bool, isRefused);
    const Workshop office;
    put(office / "key", key);
    VERIFY_SAYS("chmod 600 key; as kim check key >&2", 1, words);
    if (isRefused)
        VERIFY_SAYS("ada encrypt --yes -r ./key letter", 1, words);
}

void TestHealth::findsExpiryAndOpenPermissions()
{
    REQUIRE_PROGRAM("openssl");
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; cp homes/kim/.rsaprivate copy; chmod 644 copy
        openssl x509 -in $BOB/.rsapublic -key $BOB/.rsaprivate -days -1 -out expired; as kim check)sh");
    VERIFY_SAYS("as kim check copy >&2", 1, "Set its mode to 600");
    VERIFY_SAYS("as kim check expired >&2", 1, "expired on");
    VERIFY_SAYS("as kim renew -q --days 9; as kim check >&2", 0, "expires on");
    VERIFY_SAYS("chmod 640 homes/kim/.rsaprivate; as kim check >&2", 1, "Set its mode to 600");
    VERIFY_SAYS("as lee import -q expired; as lee check >&2", 1, "expired on");
}

void TestHealth::remembersKeysThatShareAFactor()
{
    const Workshop office;
    const Natural shared = seededPrime(1024, 1);
    const Natural sound = times(seededPrime(1024, 4), seededPrime(1024, 5));
    put(office / "one", publicPem(times(shared, seededPrime(1024, 2))));
    put(office / "two", publicPem(times(shared, seededPrime(1024, 3))));
    put(office / "sound", publicPem(sound));
    put(office / "multiple", publicPem(times(sound, seededPrime(256, 1))));
    VERIFY_SAYS("as kim import -q one two sound multiple; as kim check >&2", 1,
                "shares a prime factor with the key");
    VERIFY_SAYS("as kim remove -q two; as kim encrypt -r one letter", 1, "is broken");
    VERIFY_SAYS("as kim encrypt -r ./two letter", 1, "is broken");
    VERIFY_SAYS("as kim check >&2", 1, "known to be broken");
    VERIFY_RUNS(
        "as kim encrypt -r sound letter"); // Nobody can discredit a key by publishing a multiple of it.
}

void TestHealth::findsNothingInGoodKeys()
{
    const ScratchFolder folder;
    jobs::HealthRequest request{std::vector<Path>(300)};
    parallelFor(request.files.size(), coreCount(), [&](std::size_t index) {
        Progress progress;
        const rsa::PrivateKey key = rsa::generateKey(2048, progress, bignum::chosenBackend(), 1);
        request.files[index] = put(folder / std::to_string(index),
                                   index < 20 ? privatePem(key.numbers()) : publicPem(key.numbers().n));
        permissions(request.files[index], std::filesystem::perms::owner_read);
    });
    SilentContext silent(folder / "home");
    const std::vector<jobs::CheckReport> reports = jobs::checkHealth(request, silent.context);
    QCOMPARE(reports.size(), request.files.size());
    for (const jobs::CheckReport &report : reports) {
        for (const jobs::Finding &finding : report.findings)
            QFAIL(qPrintable(report.subject + finding.text));
    }
    QCOMPARE(silent.progress.done(), silent.progress.total());
}

void TestHealth::batchGcdAgreesWithEveryPair()
{
    std::vector<Natural> primes(60);
    for (unsigned seed = 0; seed < primes.size(); ++seed)
        primes[seed] = seededPrime(96 + seed, seed);
    QRandomGenerator random(7);
    for (const std::string_view kernel : bignum::kernelNames()) {
        const bignum::Backend *backend = bignum::kernelNamed(kernel);
        for (std::size_t count = 0; backend && count < 34; ++count) {
            std::vector<Natural> moduli(count);
            for (Natural &n : moduli)
                n = times(primes[random.bounded(30)], primes[30 + random.bounded(30)]);
            std::vector<std::pair<std::size_t, bool>> expected;
            for (std::size_t i = 0; i < count; ++i) {
                const auto shares = [&](const Natural &other) {
                    return other != moduli[i] && backend->gcdVarTime(other, moduli[i]) != Natural(1);
                };
                if (const bool isFactored = std::ranges::any_of(moduli, shares);
                    isFactored || std::ranges::count(moduli, moduli[i]) > 1)
                    expected.emplace_back(i, isFactored);
            }
            Progress progress;
            std::vector<std::pair<std::size_t, bool>> found;
            for (const rsa::Sharing &sharing : rsa::findSharedFactors(moduli, progress, *backend))
                found.emplace_back(sharing.index, sharing.isFactored);
            QCOMPARE(found, expected);
            QCOMPARE(progress.done(), progress.total());
        }
    }
}

void TestHealth::batchGcdCanBeCancelled()
{
    Progress progress;
    progress.cancel();
    const std::array moduli{Natural(15), Natural(77)};
    VERIFY_FAILS(rsa::findSharedFactors(moduli, progress, bignum::chosenBackend()), Cancelled, "");
}

COPRIME_TEST(TestHealth)

} // namespace coprime::test

#include "tst_health.moc"
