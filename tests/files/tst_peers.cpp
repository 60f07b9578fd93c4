#include "support/office.h"

namespace coprime::test {

/// Real programs read what Coprime writes, and the other way round.
class TestPeers : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAM("age");
        REQUIRE_PROGRAM("ssh-keygen");
        REQUIRE_PROGRAM("openssl");
        REQUIRE_PROGRAM("script");
        REQUIRE_PROGRAM("7zz");
    }

    void ageOpensOursForEveryKindOfKey()
    {
        const Office office;
        put(office / "plain", seededBytes(700'000));
        VERIFY_RUNS(R"sh(
            age-keygen -o x25519; ssh-keygen -q -t ed25519 -N '' -f ed25519; ssh-keygen -q -t rsa -b 2048 -N '' -f rsa
            openssl pkey -in "$ADA/.rsaprivate" -out own
            for armor in '' --armor; do
                ada encrypt --force $armor -r "$(age-keygen -y x25519)" -r ed25519.pub -r "$(cat rsa.pub)" plain
                for key in x25519 ed25519 rsa own; do age -d -i $key plain.age | cmp - plain; done
            done)sh");
    }

    void weOpenAgesAtEverySize()
    {
        const Office office;
        VERIFY_RUNS(
            R"(age-keygen -o x25519; ada export --format ssh >readers; age-keygen -y x25519 >>readers)");
        for (const qsizetype size : {0, 1, 65535, 65536, 65537, 262144, 600'000}) {
            put(office / "plain", seededBytes(size));
            VERIFY_RUNS(R"(
                for armor in '' --armor; do
                    age $armor -R readers plain >theirs
                    ada decrypt - <theirs | cmp - plain
                    eve decrypt -i x25519 -o - theirs | cmp - plain
                    "$CLI" decrypt -i "$ADA/.rsaprivate" -o - theirs | cmp - plain
                done
                ada encrypt -r readers -o - plain | age -d -i x25519 | cmp - plain)");
        }
    }

    // age reads a password only from a terminal, which `script` provides.
    void passwordsWorkBothWays()
    {
        const Office office;
        put(office / "plain", "secret");
        put(office / "password", "caf\xc3\xa9 au lait\n");
        put(office / "decomposed", "cafe\xcc\x81 au lait\r\n");
        VERIFY_RUNS(R"("$CLI" encrypt --password --password-file decomposed plain
            script -qec 'age -d -o opened plain.age' /dev/null <password; cmp opened plain
            cat password password | script -qec 'age -p -o theirs.age plain' /dev/null
            "$CLI" decrypt --password-file decomposed theirs.age; cmp theirs plain)");
    }

    void aSignedBundleOpensByHandAsTheManualShows()
    {
        const Office office;
        put(office / "photos/a b.jpg", seededBytes(1000));
        put(office / "photos/line\nbreak\\", "x");
        const QString manual = QString::fromUtf8(contentOf(FORMATS_MANUAL));
        const QString steps =
            manual.section("## Opening a bundle by hand", 1).section("```sh\n", 1).section("```", 0, 0);
        VERIFY_RUNS(R"(ln -s "a b.jpg" photos/latest; ada encrypt --sign -r Bob photos
            mv photos original; cp "$ADA/.rsapublic" ada.rsapublic)");
        const Finished opened = office.run("HOME=$BOB\n" + steps);
        QVERIFY2(opened.exitCode == 0, opened.errors);
        QCOMPARE(opened.errors, "CMS Verification successful\n");
        QVERIFY(opened.output.contains("photos/a b.jpg: OK"));
        QCOMPARE(describeTree(office / "photos"), describeTree(office / "original"));
    }

    void anUnmarkedTarStaysAFile()
    {
        const Office office;
        put(office / "folder/file", "x");
        VERIFY_RUNS(
            R"sh(tar -c --format=pax folder >original; age -r "$(ada export --format ssh)" -o x.tar.age original
            ada decrypt x.tar.age; cmp x.tar original)sh");
    }

    void zipsWorkBothWaysWith7Zip()
    {
        const Office office;
        put(office / "papers/合同.txt", seededBytes(200'000));
        put(office / "papers/deep/empty", "");
        VERIFY_SAYS("LC_ALL=C ada encrypt --zip papers >password", 0, "names of the files");
        QVERIFY(office.run("7zz l -slt papers.zip").output.contains("AES-256"));
        VERIFY_RUNS(R"sh(7zz x -p"$(cat password)" -otheirs papers.zip; diff -r papers theirs/papers
            "$CLI" decrypt --password-file password -o ours papers.zip; diff -r papers ours/papers
            (cd papers; 7zz a -tzip -mem=AES256 -p"$(cat ../password)" ../loose.zip .)
            "$CLI" decrypt --password-file password loose.zip; diff -r papers loose)sh");
        VERIFY_RUNS(
            "sed 's/.*/ & /' password >pasted; ada decrypt --password-file pasted -o again papers.zip");
        VERIFY_SAYS("echo wrong >wrong; ada decrypt --password-file wrong -o no papers.zip", 1, "is wrong");
        QByteArray zip = contentOf(office / "papers.zip");
        zip[100'000] = static_cast<char>(zip[100'000] ^ 1);
        put(office / "flipped.zip", zip);
        VERIFY_SAYS("ada decrypt --password-file password -o no flipped.zip", 1, "damaged");
        VERIFY_SAYS("7zz a -tzip open.zip papers; ada decrypt -o no open.zip", 1, "not encrypted");
        QVERIFY(!exists(office / "no"));
    }
};

COPRIME_TEST(TestPeers)

} // namespace coprime::test

#include "tst_peers.moc"
