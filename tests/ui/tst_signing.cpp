#include "driver.h"

#include <QTest>

using namespace coprime;
using namespace coprime::test;
using ui::Tone;

class SigningTest : public QObject {
    Q_OBJECT

    static void sign(Driver &user, const std::vector<Path> &inputs)
    {
        user.showTab("signTab");
        user.drop(inputs);
        user.click("start");
        user.expect("notice", Tone::Good, "is signed");
    }

private slots:
    void authorityCertifiesAndRevokes()
    {
        const ScratchFolder post;
        const QString secret = "lantern maple otter prism";
        Driver boss;
        Driver ada("Ada");
        Driver bob("Bob");

        boss.trigger("openAuthority");
        boss.type("newAuthorityDialog/name", "Example Team");
        boss.chooseSecret(secret);
        boss.click("advanced");
        boss.select("keySize", "2048");
        boss.click("primary");
        const QString authority = boss.textOf("authorityDialog/fingerprint");
        boss.click("close");

        ada.trigger("request");
        ada.click("requestDialog/primary");
        ada.chooseFile(post / "Ada.csr");
        ada.expect("dialogNotice", Tone::Good, "Ada.csr");
        ada.click("close");

        boss.drop({post / "Ada.csr"});
        QCOMPARE(boss.textOf("issueDialog/fingerprint"), ada.textOf("fingerprint"));
        boss.click("matches");
        boss.click("primary");
        boss.chooseFile(post / "Ada.crt");
        boss.giveSecret(secret);
        boss.expect("members", "valid until");
        boss.trigger("exportTeam");
        boss.chooseFile(post / "team.pem");
        boss.expect("dialogNotice", Tone::Good, "team.pem");

        ada.import(post / "Ada.crt");
        ada.expect("notice", "certificate from Example Team");
        sign(ada, {put(post / "plan.txt", "the plan")});

        bob.drop({post / "plan.txt.p7s"});
        bob.expect("signTab/notice", Tone::Caution, "only claims to be Ada");
        bob.import(post / "team.pem");
        bob.click("compareImported");
        QCOMPARE(bob.textOf("fingerprintDialog/fingerprint"), authority);
        bob.click("matches");
        bob.click("primary");
        bob.expect("contacts", "certified by Example Team");
        bob.drop({post / "plan.txt"});
        bob.expect("signTab/notice", Tone::Good, "Example Team vouches");

        boss.select("members", "Ada");
        boss.click("revoke");
        boss.click("yes");
        boss.giveSecret(secret);
        boss.expect("members", "revoked on");
        boss.click("exportNow");
        boss.chooseFile(post / "team2.pem");
        boss.expect("dialogNotice", Tone::Good, "team2.pem");

        bob.import(post / "team2.pem");
        bob.expect("contacts", "revoked");
        bob.showTab("signTab");
        bob.expect("notice", Tone::Bad, "revoked"); // The good verdict has not stayed.
        bob.showTab("encryptTab");
        bob.pick("people", "Ada");
        bob.expect("readers", Tone::Bad, "revoked");
    }

    void strangerIsConfirmedFromTheVerdict()
    {
        Driver ada("Ada");
        Driver guest;
        sign(ada, {put(ada / "a", "1"), put(ada / "b", "2")});
        guest.drop({ada / "a", ada / "a.p7s", ada / "b.p7s"});
        guest.expect("summary", "0 of 2");
        guest.click("compareSigner");
        guest.click("matches");
        guest.click("primary");
        guest.expect("notice", Tone::Good, "Signed by Ada");
        guest.expect("summary", "2 of 2");
        guest.click("details");
        guest.click("verdictDetails/close");

        put(ada / "b", "3");
        guest.click("start");
        guest.expect("notice", Tone::Bad, "does not match");
        QVERIFY(guest.textOf("results").startsWith("b, "));
    }

    void partnersMayComeOneByOne()
    {
        Driver ada("Ada");
        sign(ada, {put(ada / "letter", "words")});
        std::filesystem::rename(ada / "letter.p7s", ada / "download");
        ada.click("checkMode");
        ada.drop({ada / "letter"});
        ada.expect("notice", Tone::Neutral, "Not signed");
        ada.drop({ada / "download"});
        ada.expect("notice", Tone::Good, "Signed by Ada");
    }

    void folderNamesEachChange()
    {
        Driver ada("Ada");
        put(ada / "tree/changed", "1");
        put(ada / "tree/sub/missing", "2");
        sign(ada, {ada / "tree"});
        ada.drop({ada / "tree"});
        ada.expect("notice", Tone::Good, "Signed by Ada");
        put(ada / "tree/changed", "3");
        put(ada / "tree/added", "4");
        std::filesystem::remove(ada / "tree/sub/missing");
        ada.click("start");
        for (const char *words : {"Changed: “changed", "Missing: “sub/missing", "Added: “added"})
            ada.expect("notice", Tone::Bad, words);
    }

    void signedFileGivesUpItsContent()
    {
        Driver ada("Ada");
        ada.showTab("signTab");
        ada.click("attached");
        sign(ada, {put(ada / "letter", "words")});
        ada.drop({ada / "letter.p7m"});
        ada.click("saveContent");
        ada.chooseFile(ada / "copy");
        ada.expect("notice", Tone::Good, "saved as");
        QCOMPARE(contentOf(ada / "copy"), "words");
    }
};

COPRIME_WINDOW_TEST(SigningTest)
#include "tst_signing.moc"
