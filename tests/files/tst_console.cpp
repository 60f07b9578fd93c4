#include "support/office.h"
#include "support/sanitizers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coprime::test {

class TestConsole : public QObject {
    Q_OBJECT
private slots:
    void senderAndRecipientCanOpenIt()
    {
        const Office office;
        put(office / "plain", seededBytes(100'000));
        VERIFY_SAYS("ada encrypt -r Bob plain", 0, "Bob <bob@example.org> (confirmed)");
        VERIFY_RUNS(
            "bob decrypt -o bobs plain.age; cmp bobs plain; mv plain.age renamed; ada decrypt renamed; cmp renamed.decrypted plain");
        QCOMPARE(status(office / "bobs").permissions(), std::filesystem::perms(0600));
        VERIFY_SAYS("ada encrypt --no-self -r Bob plain; ada decrypt -o no plain.age", 1, "It is for: Bob");
    }

    void eachFailureHasItsMessageAndChangesNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char *script, const char *words) {
            QTest::newRow(script) << script << QByteArray(words);
        };
        row("eve decrypt --force -o old plain.age", "for someone else");
        row("ada decrypt --force -o old flipped.age", "has been altered");
        row("ada decrypt --force -o old header.age", "is for your key, but its header");
        row("ada decrypt --force -o old cut.age", "cut off");
        row("ada decrypt -o old plain.age", "already exists");
        row("ada encrypt plain", "already exists");
        row("ada encrypt -o /dev/full plain", "the disk is full");
        row("ada encrypt --force -o plain plain", "an input or a key file");
        row("ada encrypt --force -o link plain", "an input or a key file");
        row("ada encrypt -o - plain >>plain", "an input or a key file");
        row("ada encrypt --force -r ./bob.pem -o bob.pem plain", "an input or a key file");
        row("ada decrypt --force -o \"$ADA/.rsaprivate\" plain.age", "an input or a key file");
        row("ada decrypt --force -i key -o key plain.age", "an input or a key file");
        row("ada encrypt --force --password --password-file old -o old plain", "an input or a key file");
        row("ada encrypt -o out plain other/plain", "would both be saved as");
        row("ada decrypt -o out/new --signer Bob plain.age", "it is not signed");
        row("ada decrypt -o out -i bob.pem plain.age", "holds no private key");
        row("ada decrypt -o out plain", "not an encrypted file");
        row("ada decrypt -o out utf16.age", "PowerShell");
        row("ada encrypt --sign -o - plain | ada decrypt --force -o old -", "unpacked into a folder");
        row("ada encrypt absent", "does not exist");
    }

    void eachFailureHasItsMessageAndChangesNothing()
    {
        QFETCH(QString, script);
        QFETCH(QByteArray, words);
        const Office office;
        put(office / "plain", seededBytes(140'000));
        put(office / "other/plain", "x");
        put(office / "old", "old");
        VERIFY_RUNS(
            R"(ada encrypt plain; ln -s plain link; cp "$BOB/.rsapublic" bob.pem; cp "$ADA/.rsaprivate" key
            head -c -1 plain.age >cut.age; iconv -f latin1 -t utf-16 plain.age >utf16.age)");
        QByteArray file = contentOf(office / "plain.age");
        put(office / "flipped.age", QByteArray(file).replace(100'000, 1, file[100'000] == 'A' ? "B" : "A"));
        put(office / "header.age", file.replace(60, 1, file[60] == 'A' ? "B" : "A"));
        const QStringList before = describeTree(office.path(), false);
        VERIFY_SAYS(script, 1, words);
        QCOMPARE(describeTree(office.path(), false), before);
    }

    void aWrongPassphraseLeavesTheOldFileAndRetiredKeysStillOpen()
    {
        const Office office;
        put(office / "plain", "new");
        VERIFY_RUNS(R"(echo right horse battery >right; echo wrong >wrong; mkdir home; export HOME=$PWD/home
            keygen() { "$CLI" keygen --name Cy --email cy@example.org --bits 2048 --passphrase-file right "$@"; }
            keygen; "$CLI" encrypt plain; keygen --rotate; echo old >plain)");
        VERIFY_SAYS(R"("$CLI" decrypt --home home --force --passphrase-file wrong plain.age)", 1, "is wrong");
        QCOMPARE(contentOf(office / "plain"), "old\n");
        VERIFY_RUNS(R"("$CLI" decrypt --home home --force --passphrase-file right plain.age)");
        QCOMPARE(contentOf(office / "plain"), "new");
    }

    void anyNameWorksInAnyLocale()
    {
        const Office office;
        VERIFY_RUNS(R"(export LC_ALL=C; mkdir in; cd in
            for name in 合同.txt 'a "b" c' -dash $'caf\xe9' $'e\xcc\x81' SHA256SUMS.txt; do echo "$name" >./"$name"; done; echo x >./-
            ada encrypt -o ../sealed -- [!-]* -dash ./-; ada encrypt --sign -o ../signed ./*; ada encrypt --sign .
            cd ..; ada decrypt -o a sealed/*; ada decrypt -o b signed/*; ada decrypt -o c in.tar.age
            diff -r in a; diff -r in b; diff -r in c/in
            cd sealed; ada decrypt -- -.age; cmp ./- ../in/-; cd ..; rm -r ./*)");
    }

    void oneFailureDoesNotStopABatch()
    {
        const Office office;
        VERIFY_RUNS(
            "mkdir in; for n in {1..50}; do echo $n >in/$n; done; ada encrypt -o sealed in/*; echo junk >sealed/7.age; rm in/7");
        VERIFY_SAYS("ada decrypt -o out sealed/*", 1, "7.age");
        VERIFY_RUNS("diff -r in out");
    }

    void severalFilesGoIntoOneArchive()
    {
        const Office office;
        VERIFY_RUNS(
            R"(echo 1 >a; echo 2 >b; ada encrypt -o both.tar.age a b; ada decrypt both.tar.age; cmp both/b b
            ada encrypt --zip --together pair a b >password; ada decrypt --password-file password pair.zip; cmp pair/a a)");
    }

    void pipesCarrySignedContentToo()
    {
        const Office office;
        QCOMPARE(
            office.run("ada encrypt --sign --armor -r Bob - | bob decrypt --signer Ada -", "hello").output,
            "hello");
        QCOMPARE(office.run("mkdir f; ada encrypt -o - f | ada decrypt - | tar -t").output, "f/\n");
        QCOMPARE(office.run("(echo Hello,; ada encrypt --armor -; echo Ada) | ada decrypt --text -", "hello")
                     .output,
                 "hello");
    }

    void streamsThatCannotWorkAreWrongUsage()
    {
        const Office office;
        VERIFY_SAYS("ada encrypt - -", 2, "only once");
        VERIFY_SAYS("echo x >plain; ada encrypt --zip plain; ada decrypt - <plain.zip", 2, "from a stream");
        VERIFY_SAYS("ada inspect <(cat plain.zip)", 2, "from a stream");
    }

    // Opening the pipe waits until the program has opened it too, and so is at work.
    void cancelEndsAWaitForInput()
    {
        const Office office;
        for (const QString command :
             {"encrypt", "encrypt --sign", "decrypt", "decrypt --text", "reencrypt"}) {
            VERIFY_SAYS("rm -f pipe; mkfifo pipe; HOME=$ADA \"$CLI\" " + command +
                            " -o out pipe & exec 3>pipe; kill $!; wait $!",
                        1, "Cancelled");
            QCOMPARE(namesIn(office.path()), QStringList{"pipe"});
        }
    }

    void inspectNamesReadersWithoutASecret()
    {
        const Office office;
        put(office / "plain", seededBytes(70'000));
        VERIFY_RUNS(R"(ada encrypt -r Bob -r "$EVE/.rsapublic" plain)");
        const QJsonValue shown =
            QJsonDocument::fromJson(office.run("bob inspect --json plain.age").output)[0];
        QCOMPARE(shown["format"].toString(), "age");
        QCOMPARE(shown["content_size"].toInt(), 70'000);
        QCOMPARE(shown["recipients"][0]["name"].toString(), "Bob");
        QVERIFY(shown["recipients"][1]["name"].isUndefined());
        QCOMPARE(shown["recipients"][2]["name"].toString(), "Ada");
        QVERIFY(office.run("bob inspect plain.age").output.contains("an unknown key (ssh-rsa "));
        VERIFY_SAYS("bob inspect plain", 1, "not an encrypted file");
    }

    void moreThanFourGibibytesFitInLittleMemory()
    {
        REQUIRE_PROGRAM("time");
        const Office office;
        VERIFY_RUNS(R"(truncate -s 4100M big; export HOME=$ADA
            env time -f %M -o in "$CLI" encrypt -o - big | env time -f %M -o out "$CLI" decrypt - | cmp - big)");
        for (const char *peak : {"in", "out"})
            QVERIFY2(isSanitized || contentOf(office / peak).toInt() < 32 * 1024, contentOf(office / peak));
    }
};

COPRIME_TEST(TestConsole)

} // namespace coprime::test

#include "tst_console.moc"
