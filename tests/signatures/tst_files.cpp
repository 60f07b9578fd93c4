#include "team.h"

namespace coprime::test {

class SignedFiles : public QObject {
    Q_OBJECT

    static inline const QString signedFolder = R"(
        hire ada; mkdir -p tree/inner; cd tree
        for name in plain inner/deep 'with space' -dash 中文 $'line\nbreak' 'back\slash' inner/SHA256SUMS; do echo "$name" >"./$name"; done
        ln -s plain link; cd ..; as ada sign tree; )";

private slots:
    void findsThePartner_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("file") << "as ada verify letter";
        QTest::newRow("signature") << "as ada verify letter.p7s";
        QTest::newRow("both") << "as ada verify letter.p7s letter";
        QTest::newRow("both, renamed") << "mv letter.p7s seal; as ada verify seal letter";
        QTest::newRow("named") << "mv letter.p7s seal; as ada verify --signature seal letter";
        QTest::newRow("piped")
            << "as ada sign - <letter >seal; cat letter | as ada verify --signature seal -";
        QTest::newRow("empty file") << "touch empty; as ada sign empty; as ada verify empty";
        QTest::newRow("empty file, attached")
            << "touch empty; as ada sign --attached empty; as ada verify empty.p7m";
        QTest::newRow("locale C")
            << "mv letter '中 文'; export LC_ALL=C; as ada sign '中 文'; as ada verify '中 文'";
    }

    void findsThePartner()
    {
        QFETCH(const QString, script);
        QCOMPARE(Team().verdict("hire ada; as ada sign letter; " + script), "intact own 0");
    }

    void readsTextSignaturesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::newRow("CRLF") << R"(sed 's/$/\r/')";
        QTest::newRow("quoted") << "sed 's/^/> /'";
        QTest::newRow("greeting") << "sed '1i Here it is:'";
        QTest::newRow("UTF-16") << "iconv -t UTF-16";
    }

    void readsTextSignaturesAsPeopleSaveThem()
    {
        REQUIRE_PROGRAM("openssl");
        QFETCH(const QString, filter);
        QCOMPARE(Team().verdict(
                     "hire ada; as ada sign -o - letter | openssl cms -cmsout -inform der -outform pem | " +
                     filter + " >letter.p7s; as ada verify letter.p7s"),
                 "intact own 0");
    }

    void oneFailureDoesNotStopTheRest()
    {
        const Team office;
        VERIFY_SAYS("hire ada; cp letter other; as ada sign letter absent other", 1, "absent");
        const Finished checked = office.run("echo >>letter; as ada verify letter other");
        QCOMPARE(checked.exitCode, 1);
        QVERIFY(checked.output.contains("letter: Do not trust") &&
                checked.output.contains("other: Signed by ada"));
    }

    void replacesNothingUnasked()
    {
        const Team office;
        const QByteArray letter = contentOf(office / "letter");
        VERIFY_SAYS("hire ada; echo old >letter.p7s; as ada sign letter", 1, "--force");
        QCOMPARE(contentOf(office / "letter.p7s"), "old\n");
        VERIFY_EXIT(office.run("as ada sign --force -o letter letter"), 1);
        VERIFY_EXIT(office.run("as ada sign --force -o homes/ada/.rsaprivate letter"), 1);
        QCOMPARE(contentOf(office / "letter"), letter);
        QCOMPARE(office.verdict("as ada sign --force letter; as ada verify letter"), "intact own 0");
    }

    void aWrongPassphraseWritesNothing()
    {
        const Team office;
        VERIFY_SAYS("echo right >right; echo wrong >wrong; cp letter other; "
                    "as ada keygen --name Ada --email ada@example.org --bits 2048 --passphrase-file right; "
                    "as ada sign --passphrase-file wrong letter other",
                    1, "passphrase");
        QVERIFY(!exists(office / "letter.p7s") && !exists(office / "other.p7s"));
    }

    void anEncryptedFileIsNotCalledUnsigned()
    {
        const Team office;
        VERIFY_SAYS("hire ada; as ada encrypt --sign letter; as ada verify letter.tar.age", 1,
                    "when you decrypt it");
    }

    void alteredContentIsNotSaved()
    {
        const Team office;
        QCOMPARE(office.verdict(
                     "hire ada; as ada sign --attached letter; LC_ALL=C sed -i s/Mixed/Fixed/ letter.p7m; "
                     "as ada verify letter.p7m -o content"),
                 "altered - 1");
        QVERIFY(!exists(office / "content"));
    }

    void refusesToAttachPastTheLimit()
    {
        const Team office;
        VERIFY_SAYS("hire ada; truncate -s $((256 * 1024 * 1024 + 1)) big; as ada sign --attached big", 1,
                    "256 MiB");
        QVERIFY(!exists(office / "big.p7m"));
    }

    void aSignedFolderChecksByHand()
    {
        REQUIRE_PROGRAM("openssl");
        const Team office;
        VERIFY_RUNS(signedFolder + R"(cd tree; [ $(sha256sum --strict -c SHA256SUMS | wc -l) = 8 ]
            openssl cms -verify -binary -inform der -in SHA256SUMS.p7s -content SHA256SUMS -CAfile ../homes/ada/.rsapublic)");
        for (const QString input : {"tree", "tree/", "tree/SHA256SUMS", "tree/SHA256SUMS.p7s"})
            QCOMPARE(office.verdict("as ada verify " + input), "intact own 0");
    }

    void namesEachDifferenceInAFolder()
    {
        const Team office;
        VERIFY_RUNS(signedFolder + "cd tree; echo >>inner/deep; rm 中文; touch inner/.new; ln -sf /etc link");
        for (const QString input : {"tree", "tree/SHA256SUMS.p7s"}) {
            const Finished checked = office.run("as ada verify " + input);
            QCOMPARE(checked.exitCode, 1);
            for (const char *line :
                 {"Changed: “inner/deep”", "Missing: “中文”", "Added: “inner/.new”", "Changed: “link”"})
                QVERIFY2(checked.output.contains(line), checked.output.constData());
            QVERIFY(!checked.output.contains("plain"));
        }
    }

    void aRewrittenListIsAnAlteration()
    {
        QCOMPARE(
            Team().verdict(signedFolder + "cd tree; touch new; sha256sum new >>SHA256SUMS; as ada verify ."),
            "altered - 1");
    }
};

COPRIME_TEST(SignedFiles)

} // namespace coprime::test

#include "tst_files.moc"
