#include "team.h"

namespace coprime::test {

class SignaturePeers : public QObject {
    Q_OBJECT

    /// Ada is certified by the boss, and has a PKCS #12 file that the peers sign with. Bob trusts the boss.
    static constexpr auto cast = R"(
        hire ada; found boss; enrol boss ada; accept bob boss-ca.crt
        as ada export --format cert | openssl x509 -out ada.crt; openssl pkey -in homes/ada/.rsaprivate -out ada.key
        openssl pkcs12 -export -in ada.crt -inkey ada.key -name ada -passout pass:secret -out ada.p12 \
            -keypbe PBE-SHA1-3DES -certpbe NONE -macalg sha1
    )";
    static constexpr auto gpgsm = R"(
        export GNUPGHOME=$PWD/gpg; mkdir -m 700 gpg; trap 'gpgconf --kill all' EXIT
        echo disable-crl-checks >gpg/gpgsm.conf; echo s2k-count 65536 >gpg/gpg-agent.conf
        echo "$(openssl x509 -in boss-ca.crt -noout -fingerprint -sha1 | cut -d= -f2) S" >gpg/trustlist.txt
        gpgsm() { command gpgsm --batch --pinentry-mode loopback --passphrase-fd 3 "$@" 3<<<secret; }
        gpgsm --import boss-ca.crt
    )";
    static constexpr auto nss = R"(
        mkdir nss; certutil -N -d nss --empty-password; certutil -A -d nss -n boss -t C,C,C -i boss-ca.crt
    )";

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAM("openssl");
        REQUIRE_PROGRAM("gpgsm");
        REQUIRE_PROGRAM("cmsutil");
        REQUIRE_PROGRAM("certtool");
    }

    void theyCheckOurs_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("detached");
        QTest::addColumn<QString>("attached");
        QTest::newRow("openssl")
            << ""
            << "openssl cms -verify -binary -inform der -CAfile boss-ca.crt -in letter.p7s -content letter"
            << "openssl cms -verify -binary -inform der -CAfile boss-ca.crt -in letter.p7m -out content";
        QTest::newRow("gpgsm") << gpgsm << "gpgsm --verify letter.p7s letter"
                               << "gpgsm -o content --verify letter.p7m";
        QTest::newRow("cmsutil") << nss << "cmsutil -D -d nss -u 4 -i letter.p7s -c letter"
                                 << "cmsutil -D -d nss -u 4 -i letter.p7m -o content";
        QTest::newRow("certtool")
            << ""
            << "certtool --p7-verify --inder --load-ca-certificate boss-ca.crt --infile letter.p7s --load-data letter"
            << "certtool --p7-verify --inder --load-ca-certificate boss-ca.crt --infile letter.p7m; "
               "certtool --p7-info --p7-show-data --inder --infile letter.p7m --outfile content";
    }

    void theyCheckOurs()
    {
        QFETCH(const QString, setUp);
        QFETCH(const QString, detached);
        QFETCH(const QString, attached);
        const Team office;
        VERIFY_RUNS(cast + setUp +
                    QString(R"(
            for padding in pss pkcs1; do
                as ada sign -f --padding $padding letter; %1
                as ada sign -f --padding $padding --attached letter; %2; cmp content letter; rm content
                echo >>letter; if %1; then echo It took a changed file >&2; exit 1; fi
            done)")
                        .arg(detached, attached));
    }

    void weCheckTheirs_data()
    {
        QTest::addColumn<QString>("sign");
        const QString gpgsmSign = gpgsm + QString("gpgsm --import ada.p12; gpgsm -u ada@example.org ");
        const QString nssSign =
            nss + QString("pk12util -d nss -i ada.p12 -W secret >&2; cmsutil -S -d nss -N ada -i letter ");
        const QString certtool =
            "certtool --load-privkey ada.key --load-certificate ada.crt --infile letter ";
        QTest::newRow("openssl") << "cms ada";
        QTest::newRow("openssl, PSS") << "cms ada -keyopt rsa_padding_mode:pss";
        QTest::newRow("openssl, PSS with two hashes")
            << "cms ada -md sha384 -keyopt rsa_padding_mode:pss -keyopt rsa_mgf1_md:sha256";
        QTest::newRow("openssl, SHA-224") << "cms ada -md sha224";
        QTest::newRow("openssl, SHA-512") << "cms ada -md sha512";
        QTest::newRow("openssl, PEM") << "cms ada -outform pem";
        QTest::newRow("openssl, no attributes") << "cms ada -noattr";
        QTest::newRow("openssl, PSS and no attributes") << "cms ada -noattr -keyopt rsa_padding_mode:pss";
        QTest::newRow("openssl, key identifier") << "cms ada -keyid";
        QTest::newRow("openssl, attached BER") << "cms ada -nodetach -stream -out letter.p7m";
        QTest::newRow("gpgsm") << gpgsmSign + "-o letter.p7s --detach-sign letter";
        QTest::newRow("gpgsm, armor") << gpgsmSign + "-o letter.p7s --armor --detach-sign letter";
        QTest::newRow("gpgsm, attached") << gpgsmSign + "-o letter.p7m --sign letter";
        QTest::newRow("cmsutil") << nssSign + "-H SHA256 -G -T -o letter.p7s";
        QTest::newRow("cmsutil, attached") << nssSign + "-H SHA512 -o letter.p7m";
        QTest::newRow("certtool") << certtool + "--p7-detached-sign --p7-time --outfile letter.p7s";
        QTest::newRow("certtool, attached") << certtool + "--p7-sign --outder --outfile letter.p7m";
    }

    void weCheckTheirs()
    {
        QFETCH(const QString, sign);
        const Team office;
        VERIFY_RUNS(cast + sign);
        if (exists(office / "letter.p7m")) {
            QCOMPARE(office.verdict("as bob verify letter.p7m -o content"), "intact certified 0");
            QCOMPARE(contentOf(office / "content"), contentOf(office / "letter"));
            put(office / "letter.p7m", contentOf(office / "letter.p7m").replace("Mixed", "Fixed"));
            QCOMPARE(office.verdict("as bob verify letter.p7m"), "altered - 1");
        } else {
            QCOMPARE(office.verdict("as bob verify letter"), "intact certified 0");
            QCOMPARE(office.verdict("echo >>letter; as bob verify letter"), "altered - 1");
        }
    }

    void opensslFollowsOurChainsAndLists()
    {
        const Team office;
        const QString verify = "as boss ca crl -f -o list; "
                               "openssl verify -x509_strict -purpose smimesign -crl_check -CRLfile list "
                               "-CAfile boss-ca.crt ada.crt";
        VERIFY_RUNS(cast + verify);
        VERIFY_SAYS("as boss ca revoke ada; " + verify, 2, "certificate revoked");
    }

    void opensslReadsOurRequests()
    {
        const Team office;
        VERIFY_SAYS("hire ada; as ada export --format request | openssl req -verify -noout >&2", 0,
                    "verify OK");
    }
};

COPRIME_TEST(SignaturePeers)

} // namespace coprime::test

#include "tst_peers.moc"
