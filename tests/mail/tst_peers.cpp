#include "post_office.h"

using namespace coprime;
using namespace coprime::test;

class MailPeersTest : public QObject {
    Q_OBJECT

    static constexpr auto p12 = R"(
        for name in ada bob; do openssl pkcs12 -export -in $name.crt -inkey $name.key -name $name -passout pass:secret \
            -out $name.p12 -keypbe PBE-SHA1-3DES -certpbe NONE -macalg sha1; done
    )";
    static constexpr auto gpgsm = R"sh(
        export GNUPGHOME=$PWD/gpg; mkdir -m 700 gpg; trap 'gpgconf --kill all' EXIT
        echo disable-crl-checks >gpg/gpgsm.conf; echo s2k-count 65536 >gpg/gpg-agent.conf
        for name in ada bob; do echo "$(openssl x509 -in $name.crt -noout -fingerprint -sha1 | cut -d= -f2) S relax"; done >gpg/trustlist.txt
        gpgsm() { command gpgsm --batch --pinentry-mode loopback --passphrase-fd 3 "$@" 3<<<secret; }
        gpgsm --import ada.p12 bob.p12
    )sh";
    static constexpr auto nss = R"(
        mkdir nss; certutil -N -d nss --empty-password
        for name in ada bob; do pk12util -d nss -i $name.p12 -W secret; certutil -M -d nss -n $name -t ,P,; done
    )";

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAM("age");
        REQUIRE_PROGRAM("gpgsm");
        REQUIRE_PROGRAM("cmsutil");
    }

    void ageOpensTheAttachment()
    {
        const PostOffice office;
        VERIFY_RUNS(
            R"(ada mail --to Bob --save a.eml report; read_mail a.eml a; age -d -i bob.key a/report.age | cmp - report
            ada mail --to Bob --sign --body hello --save b.eml report; read_mail b.eml b
            age -d -i bob.key b/report.tar.age | tar -x -C b; cmp report b/report)");
        QCOMPARE(contentOf(office / "b/MESSAGE.txt"), "hello");
    }

    void theyOpenOurs_data()
    {
        QTest::addColumn<QString>("decrypt");
        QTest::addColumn<QString>("verify");
        QTest::newRow("openssl") << "openssl cms -decrypt -in m.eml -recip bob.crt -inkey bob.key -out inner"
                                 << "openssl cms -verify -in inner -CAfile ada.crt | cmp - signed";
        QTest::newRow("gpgsm") << p12 + QString(gpgsm) + "gpgsm -o inner --decrypt outer/smime.p7m"
                               << "gpgsm --verify parts/smime.p7s signed";
        QTest::newRow("cmsutil") << p12 + QString(nss) + "cmsutil -D -d nss -i outer/smime.p7m -o inner"
                                 << "cmsutil -D -d nss -u 4 -i parts/smime.p7s -c signed -o checked";
    }

    void theyOpenOurs()
    {
        QFETCH(QString, decrypt);
        QFETCH(QString, verify);
        const PostOffice office;
        VERIFY_RUNS(
            "ada mail --to Bob --smime --body hello --save m.eml report; read_mail m.eml outer\n" + decrypt +
            "\nread_mail inner parts; cmp report parts/report; openssl cms -verify -noverify -in inner -out signed\n" +
            verify);
    }

    void weOpenTheirs_data()
    {
        QTest::addColumn<QString>("make");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const QString &make, int exit = 0,
                            const char *verdict = "intact confirmed 0") {
            QTest::newRow(name) << make << exit << verdict;
        };
        row("clear-signed", "sign <entity");
        row("opaque", "sign -nodetach <entity");
        row("opaque, bare", "sign -nodetach -outform der <entity");
        row("clear-signed, LF", "sign <entity | tr -d '\\r'");
        row("signed, sealed", "sign <entity | seal -from ada@example.org");
        row("opaque, sealed, CRLF", "sign -nodetach <entity | seal -stream | sed 's/$/\\r/'");
        row("byte-order mark", R"(printf '\xef\xbb\xbf'; sign <entity | seal)");
        row("from a mailbox", "echo 'From ada Mon Jan  4 2027'; sign <entity | seal");
        row("PEM", "sign <entity | seal -outform pem");
        row("triple", "sign <entity | seal | sign");
        row("OAEP, key identifier",
            "sign <entity | seal -keyid -keyopt rsa_padding_mode:oaep -keyopt rsa_oaep_md:sha256 -keyopt rsa_oaep_label:0102");
        row("OAEP, SHA-1", "sign <entity | seal -keyopt rsa_padding_mode:oaep -outform der");
        row("GCM", "seal -aes-256-gcm <entity", 0, "unsigned - 1");
        row("CBC alone", "seal <entity", 3, "unsigned - 1");
        row("sealed, then signed", "seal <entity | sign", 3, "intact confirmed 3");
        row("gpgsm",
            "{" + QString(p12) + gpgsm +
                "} >&2; gpgsm -u ada@example.org --sign <entity | gpgsm -r bob@example.org --encrypt");
        row("cmsutil",
            "{" + QString(p12) + nss +
                "} >&2; cmsutil -S -d nss -N ada -H SHA256 -i entity | cmsutil -E -d nss -r bob@example.org");
    }

    void weOpenTheirs()
    {
        QFETCH(QString, make);
        QFETCH(int, exit);
        QFETCH(QString, verdict);
        const PostOffice office;
        VERIFY_RUNS("{ " + make + "; } >theirs");
        VERIFY_EXIT(office.run("bob decrypt -o out theirs"), exit);
        QCOMPARE(contentOf(office / "out/report"), contentOf(office / "report"));
        QCOMPARE(contentOf(office / "out/MESSAGE.txt"), "Dear Bob,\n");
        QCOMPARE(office.verdictOn("theirs"), verdict);
    }

    void rfc4134()
    {
        REQUIRE_VECTORS();
        const PostOffice office;
        const QString start =
            "V='" + toQString(vectors() / "smime/rfc4134") + "'; bob decrypt --force -o out ";
        const QByteArray content = contentOf(vectors() / "smime/rfc4134/ExContent.bin");
        for (const char *arguments : {"$V/4.2.bin", "$V/4.5.bin", "-i $V/BobPrivRSAEncrypt.pri $V/5.1.bin",
                                      "-i $V/BobPrivRSAEncrypt.pri $V/5.3.eml",
                                      "-i $V/BobPrivRSAEncrypt.pri -i $V/BobRSASignByCarl.cer $V/5.2.bin"}) {
            remove(office / "out/content");
            VERIFY_EXIT(office.run(start + arguments), 3);
            QCOMPARE(contentOf(office / "out/content"), content);
        }
        for (const char *mail : {"$V/4.8.eml", "$V/4.9.eml"}) {
            remove(office / "out/MESSAGE.txt");
            VERIFY_SAYS(start + mail, 3, "only claims to be AliceDSS");
            QCOMPARE(contentOf(office / "out/MESSAGE.txt"), content);
        }
    }

    void rfc9216()
    {
        REQUIRE_VECTORS();
        const PostOffice office;
        VERIFY_RUNS("V='" + toQString(vectors() / "smime/rfc9216") + R"('; newcomer Carol carol@example.org
            new import $V/ca.rsa.crt; new trust 'Sample LAMPS RSA Certification Authority' --yes
            openssl cms -sign -signer $V/alice.sign.crt -inkey $V/alice.sign.key <entity | openssl cms -encrypt -aes128 $V/bob.encrypt.crt >a.eml
            new decrypt -i $V/bob.p12 --password-file <(echo bob) a.eml; cmp report a/report
            new mail --smime --to $V/bob.encrypt.crt --save b.eml report
            openssl cms -decrypt -in b.eml -recip $V/bob.encrypt.crt -inkey $V/bob.encrypt.key | openssl cms -verify -noverify -out b)");
    }
};

COPRIME_TEST(MailPeersTest)
#include "tst_peers.moc"
