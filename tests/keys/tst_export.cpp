#include "workshop.h"

namespace coprime::test {

/// Other tools accept what Coprime exports.
class TestExport : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void publicForms();
    void pkcs12_data();
    void pkcs12();
    void gpgsmDecryptsWithOurPkcs12();
    void privateKeysLeaveOnlyUnderAPassword();
};

void TestExport::initTestCase()
{
    REQUIRE_PROGRAM("openssl");
}

void TestExport::publicForms()
{
    REQUIRE_PROGRAM("ssh-keygen");
    const Workshop office;
    VERIFY_RUNS(R"sh(openssl pkey -in $ADA/.rsaprivate -pubout -out key
        ada export | openssl pkey -pubin | cmp - key
        bob export --format ssh -o line Ada; ssh-keygen -ef line -m PKCS8 | cmp - key; ssh-keygen -lf line | grep -q ada@example.org
        ada export --format cert | openssl x509 -noout -pubkey | cmp - key
        ada export --format request | openssl req -verify -noout -pubkey | cmp - key
        install -m 600 $ADA/.rsaprivate copy; [ "$(ssh-keygen -yf copy)" = "$(cut -d' ' -f-2 line)" ])sh");
}

void TestExport::pkcs12_data()
{
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("cipher");
    QTest::newRow("compatible") << "pkcs12" << "TripleDES";
    QTest::newRow("modern") << "pkcs12-aes" << "AES-256";
}

void TestExport::pkcs12()
{
    REQUIRE_PROGRAM("pk12util");
    QFETCH(QString, format);
    QFETCH(QString, cipher);
    const Workshop office;
    VERIFY_RUNS(QString(R"sh(ada export --format %1 --password-file pw -o p12; [ $(stat -c %a p12) = 600 ]
        openssl pkcs12 -in p12 -passin file:pw -nodes -info -out opened 2>info; grep -q 'Keybag.*%2' info
        openssl pkey -in opened | cmp - <(openssl pkey -in $ADA/.rsaprivate)
        mkdir nss; certutil -N -d nss --empty-password; pk12util -i p12 -d nss -w pw; certutil -K -d nss | grep -q 'rsa.*Ada'
        as kim import --no-passphrase --password-file pw p12; cmp homes/kim/.rsapublic $ADA/.rsapublic)sh")
                    .arg(format, cipher));
}

void TestExport::gpgsmDecryptsWithOurPkcs12()
{
    REQUIRE_PROGRAM("gpgsm");
    const Workshop office;
    VERIFY_RUNS(R"sh(export GNUPGHOME=$PWD/gnupg; mkdir -m 700 gnupg; trap 'gpgconf --kill all' EXIT
        gpg() { gpgsm --batch --pinentry-mode loopback --passphrase-fd 3 "$@" 3<pw; }
        ada export --format pkcs12 --password-file pw -o p12; gpg --import p12
        openssl cms -encrypt -binary -aes256 -outform der -in letter -out mail $ADA/.rsapublic; gpg --decrypt mail | cmp - letter
        bob export --format cert | gpg --import; gpg --list-keys | grep -q bob@example.org)sh");
}

void TestExport::privateKeysLeaveOnlyUnderAPassword()
{
    const Workshop office;
    VERIFY_SAYS("ada export --format pkcs12 -o out", 2, "--password-file");
    VERIFY_SAYS("echo >empty; ada export --format backup --password-file empty -o out", 2, "is empty");
    VERIFY_SAYS("ada export --format pkcs12 --password-file pw -o out Bob", 1, "not one of your own keys");
    VERIFY_SAYS("ada export --format paper --password-file pw --force -o $ADA/.rsaprivate", 1, ".rsaprivate");
    VERIFY_SAYS("ada export --format backup --password-file pw -o letter", 1, "already exists");
    QVERIFY(!exists(office / "out"));
}

COPRIME_TEST(TestExport)

} // namespace coprime::test

#include "tst_export.moc"
