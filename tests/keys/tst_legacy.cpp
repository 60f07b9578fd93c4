#include "workshop.h"

namespace coprime::test {

/// Keys and files of the 2003 RSA tool.
class TestLegacy : public QObject {
    Q_OBJECT

    /// Gives Kim such a home, with a copy in `disk`, and encrypts the letter as `letter.enc`.
    static void goBackTo2003(const Workshop &office, const Natural &p, const Natural &q)
    {
        const QByteArray text = QByteArray("\nA line that starts with a low code, and Gr\xfc\xdf"
                                           "e.\n")
                                    .repeated(9);
        put(office / "letter", text);
        make2003Home(office / "disk", p, q, {});
        put(office / "letter.enc", make2003Home(office / "homes/kim", p, q, text));
    }

    static QString readsIt(const QString &options)
    {
        return QString(
                   "rm -f out; code=0; as %1 -o out letter.enc 2>said || code=$?; cat said >&2; [ $code = 3 ]; cmp out letter; "
                   "grep -q 'not protected against changes' said; ")
            .arg(options);
    }

private slots:
    void opensFilesOfEverySize();
    void keepsTheKeyApart();
    void importsAPairFromAnOldDisk();
    void releasesNothingUnlessEveryBlockDecodes();
};

void TestLegacy::opensFilesOfEverySize()
{
    const Natural low = Natural::powerOfTwo(255);
    for (const auto &[p, q] : {std::pair(primeFrom(low), primeFrom(low + (low >> 3))), // 511 bits
                               std::pair(seededPrime(384, 1), seededPrime(384, 2)),
                               std::pair(seededPrime(512, 1), seededPrime(512, 2))}) {
        const Workshop office;
        goBackTo2003(office, p, q);
        VERIFY_RUNS("before=$(state kim); " + readsIt("kim decrypt") + R"sh([ "$(state kim)" = "$before" ]
            sed -i 's/$/\r\n/' letter.enc disk/.rsa*; )sh" +
                    readsIt("nobody decrypt -i disk/.rsaprivate"));
    }
}

void TestLegacy::keepsTheKeyApart()
{
    const Workshop office;
    const Natural p = seededPrime(1024, 1);
    const Natural q = seededPrime(1024, 2);
    goBackTo2003(office, p, q);
    put(office / "converted", privatePem(numbersFrom(p, q)));
    put(office / "converted.pub", publicPem(numbersFrom(p, q).n));
    VERIFY_SAYS("as kim sign letter", 1, "no key yet");
    VERIFY_SAYS("ada encrypt -r disk/.rsapublic letter", 1, "2003 RSA tool");
    VERIFY_SAYS("newkey kim --passphrase-file old", 0, "2003 RSA tool");
    VERIFY_RUNS(
        "cmp disk/.rsaprivate homes/kim/.rsaprivate.old-*; cmp disk/.rsapublic homes/kim/.rsapublic.old-*; "
        "[ $(grep -c 'BEGIN.*KEY' homes/kim/.rsaprivate) = 1 ]; listed kim | awk '/2003/ { print $3 }' >print; " +
        readsIt("kim decrypt --passphrase-file old"));
    VERIFY_SAYS("as kim decrypt -o - letter.enc", 2, "--passphrase-file");
    VERIFY_RUNS(
        "as kim passwd --passphrase-file old --no-passphrase; as kim check; as kim export --format backup --password-file pw -o backup; "
        "rm -r homes/kim; as kim import --no-passphrase --password-file pw backup; " +
        readsIt("kim decrypt"));
    VERIFY_SAYS("as kim use $(cat print)", 1, "never current");
    VERIFY_SAYS("as kim import --use converted", 1, "never current");
    VERIFY_SAYS("as kim encrypt -r ./converted.pub letter", 1, "2003 RSA tool");
    VERIFY_SAYS("ada encrypt -q -r ./converted.pub letter; as kim decrypt -o - letter.age", 1,
                "none of your keys fits");
    VERIFY_SAYS("as kim delete-key -q --yes $(cat print); as kim decrypt -o - letter.enc", 1,
                "no key of that tool");
}

void TestLegacy::importsAPairFromAnOldDisk()
{
    const Workshop office;
    goBackTo2003(office, seededPrime(512, 1), seededPrime(512, 2));
    VERIFY_RUNS(
        "cp disk/.rsaprivate d; cp disk/.rsapublic en; as lee import --passphrase-file old en d; [ -z \"$(current lee)\" ]; "
        "newkey lee --passphrase-file old; " +
        readsIt("lee decrypt --passphrase-file old"));
    VERIFY_SAYS("as max import --no-passphrase d", 1, "without its public file");
    make2003Home(office / "other", seededPrime(512, 3), seededPrime(512, 4), {});
    VERIFY_SAYS("cp other/.rsapublic homes/kim; newkey kim --no-passphrase", 1, "do not belong together");
    VERIFY_RUNS("cmp d homes/kim/.rsaprivate; newkey kim --set-aside --no-passphrase; "
                "cmp d homes/kim/.rsaprivate.old-*; cmp other/.rsapublic homes/kim/.rsapublic.old-*");
}

void TestLegacy::releasesNothingUnlessEveryBlockDecodes()
{
    const Workshop office;
    goBackTo2003(office, seededPrime(512, 1), seededPrime(512, 2));
    put(office / "theirs",
        make2003Home(office / "other", seededPrime(512, 3), seededPrime(512, 4), "Not for Kim."));
    VERIFY_SAYS("as kim decrypt -o - theirs >out", 1, "for another key");
    VERIFY_SAYS("sed '3s/[1-8]/9/' letter.enc >bad; as kim decrypt -o - bad >>out", 1,
                "number 3 does not decrypt");
    VERIFY_SAYS("head -c -20 letter.enc >bad; as kim decrypt -o - bad >>out", 1, "is damaged");
    VERIFY_SAYS("as kim decrypt --signer $ADA/.rsapublic -o - letter.enc >>out", 1, "not signed");
    // Not even the same numbers decrypt raw input once they are an ordinary key.
    put(office / "converted", privatePem(numbersFrom(seededPrime(512, 1), seededPrime(512, 2))));
    VERIFY_SAYS("as lee import -q --no-passphrase $WHO converted; as lee decrypt -o - letter.enc >>out", 1,
                "no key of that tool");
    QCOMPARE(contentOf(office / "out"), "");
}

COPRIME_TEST(TestLegacy)

} // namespace coprime::test

#include "tst_legacy.moc"
