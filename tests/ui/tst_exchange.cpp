#include "driver.h"

#include "support/process.h"

#include <QClipboard>
#include <QDialog>
#include <QTest>

using namespace coprime;
using namespace coprime::test;
using ui::Tone;

/// The main job, from no key to a decrypted file, and each way in which it can fail.
class ExchangeTest : public QObject {
    Q_OBJECT

    static void runWizard(Driver &user, const QString &name, const QString &passphrase)
    {
        user.click("createKey");
        user.type("keyWizard/name", name);
        user.type("email", name.toLower() + "@example.org");
        user.click("next");
        user.chooseSecret(passphrase);
        user.click("advanced");
        user.select("keySize", "2048");
        user.click("next");
        user.expect("keyWizard/personName", name);
    }

    static Path encryptForSelf(Driver &user, const Path &file)
    {
        user.drop({file});
        user.click("encryptTab/encrypt");
        user.expect("notice", Tone::Good, "is encrypted");
        return file.native() + ".age";
    }

    static void decryptTo(Driver &user, const Path &file, const Path &output)
    {
        user.drop({file});
        user.click("decryptTab/decrypt");
        user.chooseFile(output);
    }

private slots:
    void twoNewcomersExchangeAFile()
    {
        const ScratchFolder post;
        Driver ada;
        runWizard(ada, "Ada", "mellow quartz pigeon harbour");
        const QString fingerprint = ada.textOf("fingerprint");
        ada.click("keyWizard/share");
        ada.click("shareDialog/primary");
        ada.chooseFile(post / "Ada.rsapublic");
        ada.expect("dialogNotice", Tone::Good, "Ada.rsapublic");
        QCOMPARE(contentOf(post / "Ada.rsapublic"), contentOf(ada.home().publicKey));
        ada.click("shareDialog/close");
        ada.click("finish");
        ada.expect("ownName", "Ada");

        Driver bob;
        runWizard(bob, "Bob", "gravel tulip orbit fennel");
        bob.click("finish");
        bob.import(post / "Ada.rsapublic");
        bob.click("compareImported");
        QCOMPARE(bob.textOf("fingerprintDialog/fingerprint"), fingerprint);
        QVERIFY(!bob.find("primary")->isEnabled());
        bob.click("matches");
        bob.click("primary");
        bob.expect("contacts", "ada@example.org, confirmed");

        const QByteArray content = seededBytes(200'000);
        bob.drop({put(post / "-报告 \"final\".pdf", content)});
        bob.expect("readers", "Only you");
        bob.pick("people", "Ada");
        bob.expect("readers", "Ada <ada@example.org> (confirmed)\nYou");
        bob.click("encrypt");
        bob.expect("notice", Tone::Good, "Ada <ada@example.org>");

        ada.restart();
        std::filesystem::rename(post / "-报告 \"final\".pdf.age", post / "attachment.bin");
        ada.drop({post / "attachment.bin"});
        ada.expect("decryptTab/fit", "Your key fits");
        ada.expect("addressees", "Ada");
        ada.click("decrypt");
        ada.chooseFile(ada / "report.pdf");
        ada.giveSecret("mellow quartz pigeon harbour");
        ada.expect("notice", Tone::Neutral, "not signed");
        QCOMPARE(contentOf(ada / "report.pdf"), content);
    }

    void wrongPassphraseKeepsTheFileThatWasToBeReplaced()
    {
        Driver ada("Ada", "right words");
        const Path encrypted = encryptForSelf(ada, put(ada / "work/note", "new"));
        put(ada / "work/note", "old");
        decryptTo(ada, encrypted, ada / "work/note");
        ada.expect("questionText", "already exists");
        ada.click("yes");
        ada.giveSecret("wrong words");
        ada.expect("secretDialog/dialogNotice", Tone::Bad, "is wrong");
        ada.click("close");
        ada.expect("notice", "Cancelled");
        QCOMPARE(contentOf(ada / "work/note"), "old");
        QCOMPARE(namesIn(ada / "work"), QStringList({"note", "note.age"}));
    }

    void existingOutputIsReplacedOnlyOnRequest()
    {
        Driver ada("Ada");
        put(ada / "work/a.age", "old");
        ada.drop({put(ada / "work/a", "1"), put(ada / "work/b", "2")});
        ada.click("encrypt");
        ada.click("question/close");
        QCOMPARE(namesIn(ada / "work"), QStringList({"a", "a.age", "b"}));
        ada.click("encrypt");
        ada.click("question/skip");
        ada.expect("summary", "1 of 2");
        QCOMPARE(contentOf(ada / "work/a.age"), "old");
        ada.click("encrypt");
        ada.click("question/yes");
        ada.expect("summary", "1 of 1");
        QVERIFY(contentOf(ada / "work/a.age").startsWith("age-encryption.org"));
    }

    void badFileLeavesNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("foreign") << "encrypted for someone else";
        QTest::newRow("flipped") << "has been altered";
        QTest::newRow("cut") << "cut off";
    }

    void badFileLeavesNothing()
    {
        QFETCH(QString, words);
        const QByteArray fault = QTest::currentDataTag();
        Driver ada("Ada");
        Driver bob("Bob");
        QByteArray file = contentOf(
            encryptForSelf(fault == "foreign" ? bob : ada, put(bob / "data", seededBytes(300'000))));
        if (fault == "flipped")
            file[100'000] = static_cast<char>(file[100'000] ^ 1);
        if (fault == "cut")
            file.chop(50'000);
        decryptTo(ada, put(ada / "work/data.age", file), ada / "work/data");
        ada.expect("decryptTab/notice", Tone::Bad, words);
        QCOMPARE(namesIn(ada / "work"), QStringList("data.age"));
        QCOMPARE(contentOf(ada / "work/data.age"), file);
    }

    void fullDiskIsNamed()
    {
        Driver ada("Ada");
        decryptTo(ada, encryptForSelf(ada, put(ada / "note", "words")), "/dev/full");
        ada.expect("decryptTab/notice", Tone::Bad, "the disk is full");
    }

    void keyFileIsNeverReplaced()
    {
        Driver ada("Ada");
        const QByteArray key = contentOf(ada.home().privateKeys);
        decryptTo(ada, encryptForSelf(ada, put(ada / "note", "words")), ada.home().privateKeys);
        ada.expect("decryptTab/notice", Tone::Bad, ".rsaprivate");
        QCOMPARE(contentOf(ada.home().privateKeys), key);
    }

    void longWorkCanBeCancelledWhileOtherTabsWork()
    {
        Driver ada("Ada");
        std::filesystem::resize_file(put(ada / "work/disk", {}), 20ULL << 30);
        ada.drop({ada / "work/disk"});
        ada.click("encrypt");
        ada.expect("figures", "left");
        ada.showTab("keyPairTab");
        ada.click("share");
        ada.click("shareDialog/copy");
        ada.expect("dialogNotice", "Copied");
        ada.click("close");
        QVERIFY(!ada.window().close());
        ada.click("question/close");
        ada.showTab("encryptTab");
        ada.click("cancel");
        ada.expect("notice", Tone::Neutral, "Cancelled");
        QCOMPARE(namesIn(ada / "work"), QStringList("disk"));
        QVERIFY(ada.window().close());
    }

    void passwordNeedsNoKey()
    {
        Driver guest;
        guest.drop({put(guest / "note.txt", "Meet at noon.")});
        guest.click("toPassword");
        guest.type("passphrase", "one two three four");
        QVERIFY(!guest.find("encrypt")->isEnabled());
        guest.type("repeated", "one two three four");
        guest.click("encrypt");
        guest.expect("notice", Tone::Good, "Anyone who has the password");
        guest.drop({guest / "note.txt.age"});
        guest.expect("fit", "password");
        guest.click("preview");
        guest.giveSecret("one two three four");
        guest.expect("content", "Meet at noon.");
    }

    void exchangesWithAUserOfAge()
    {
        REQUIRE_PROGRAM("age");
        const ScratchFolder theirs;
        VERIFY_EXIT(runIn(theirs.path(), "age-keygen", {"-o", "identity"}), 0);
        Driver ada("Ada");
        ada.paste("Here is my key: " + runIn(theirs.path(), "age-keygen", {"-y", "identity"}).output,
                  "Carol");
        ada.select("contacts", "Carol");
        ada.click("encryptFor");
        ada.expect("readers", Tone::Caution, "Carol (unconfirmed)");
        const Path sent = encryptForSelf(ada, put(theirs / "note", "for Carol"));
        QCOMPARE(runIn(theirs.path(), "age", {"-d", "-i", "identity", toQString(sent)}).output, "for Carol");

        ada.showTab("keyPairTab");
        ada.click("share");
        ada.select("format", "age");
        ada.click("copy");
        ada.expect("dialogNotice", "Copied");
        ada.click("close");
        VERIFY_EXIT(runIn(theirs.path(), "age",
                          {"-r", QApplication::clipboard()->text().trimmed(), "-o", "reply"}, "for Ada"),
                    0);
        ada.drop({theirs / "reply"});
        ada.click("preview");
        ada.expect("content", "for Ada");

        Driver guest;
        guest.drop({sent});
        guest.expect("fit", Tone::Caution, "None of your keys");
        guest.click("keyFile");
        guest.chooseFile(theirs / "identity");
        guest.click("preview");
        guest.expect("content", "for Carol");
    }

    void keyLocksWhenIdleOrOnRequest()
    {
        Driver ada("Ada", "right words");
        ada.drop({encryptForSelf(ada, put(ada / "note", "words"))});
        ada.click("preview");
        ada.giveSecret("right words");
        ada.expect("content", "words");
        ada.click("lockButton");
        QVERIFY(!ada.shows("content"));

        ada.click("preview");
        ada.giveSecret("right words");
        ada.expect("content", "words");
        ada.click("preview"); // Not asked again.
        ada.expect("content", "words");
        QVERIFY(ada.shows("lockButton"));
        ada.window().workspace().setIdleLimit(std::chrono::milliseconds(50));
        ada.expectGone("lockButton");
        ada.click("preview");
        ada.find("secretDialog");
    }
};

COPRIME_WINDOW_TEST(ExchangeTest)
#include "tst_exchange.moc"
