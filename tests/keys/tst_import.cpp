#include "workshop.h"

#include <QStringEncoder>

namespace coprime::test {

class TestImport : public QObject {
    Q_OBJECT

    /// The file as people save, paste or quote it.
    static QMap<QString, QByteArray> resaved(const QByteArray &clean)
    {
        const auto eachLine = [&](const QByteArray &prefix) {
            return prefix + QByteArray(clean).replace('\n', '\n' + prefix);
        };
        const QByteArray crlf = QByteArray(clean).replace('\n', "\r\n");
        return {
            {"crlf", crlf},
            {"bom", "\xef\xbb\xbf" + clean},
            {"utf16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(crlf))},
            {"unended", clean.trimmed()},
            {"quoted", eachLine("> > ")},
            {"indented", eachLine(" \t ")},
            {"nobreak", eachLine("\xc2\xa0\xc2\xa0")},
            {"flattened", clean.simplified()},
            {"spaced", "\n\n" + QByteArray(clean).replace('\n', " \n\n")},
            {"greeted", "Hello,\nBag Attributes\n    localKeyID: 01 02\n" + clean + "\n-- \nKim\n"}};
    }

private slots:
    void initTestCase();
    void takesEveryPublishedFile();
    void takesTheKeysOfTheMailExamples();
    void takesWhatOtherToolsWrite_data();
    void takesWhatOtherToolsWrite();
    void takesFilesAsPeopleSaveThem();
    void findsEveryKeyInAFile();
    void namesWhatItDoesNotTake_data();
    void namesWhatItDoesNotTake();
    void decryptsWithAnEd25519Key();
    void takesAPrivateKeyOnlyOnTheUsersWord();
    void letsNoSecondKeyTakeAnAddress();
};

void TestImport::initTestCase()
{
    REQUIRE_PROGRAM("openssl");
    REQUIRE_PROGRAM("ssh-keygen");
}

void TestImport::takesEveryPublishedFile()
{
    REQUIRE_VECTORS();
    const Workshop office;
    const QByteArrayList rows = contentOf(vectors() / "keys/manifest.tsv").trimmed().split('\n').mid(1);
    QCOMPARE(rows.size(), 29);
    for (const QByteArray &row : rows) {
        const QStringList cell = QString(row).split('\t');
        const bool isPrivate = cell[1].contains("private") || cell[1] == "pkcs12";
        VERIFY_RUNS(
            QString(
                R"sh(echo %3 >pw; file='%5/keys/%1'; take() { as %1 import --no-passphrase --password-file pw %2 "$file"; }
            take; listed %1 | grep -q '^%6.* %4'; before=$(state %1); take; [ "$(state %1)" = "$before" ])sh")
                .arg(cell[0], isPrivate ? "$WHO" : "", cell[2], cell[4], toQString(vectors()),
                     isPrivate ? "current" : ""));
    }
}

void TestImport::takesTheKeysOfTheMailExamples()
{
    REQUIRE_VECTORS();
    const Workshop office;
    std::filesystem::create_directory_symlink(vectors() / "smime", office / "smime");
    VERIFY_RUNS(R"sh(print() { openssl pkey -in $1 -pubout -outform der | sha256sum | cut -c-64; }
        for key in smime/rfc4134/?*RSA*.pri smime/rfc9216/{alice.*,bob.*,ca.rsa}.key; do
            as $(basename $key) import --no-passphrase $WHO $key; [ "$(current $(basename $key))" = $(print $key) ]
        done
        for name in alice bob; do
            echo $name >pw; as $name import --no-passphrase --password-file pw smime/rfc9216/$name.p12
            [ "$(current $name | xargs)" = "$(print smime/rfc9216/$name.encrypt.key) $(print smime/rfc9216/$name.sign.key)" ]
        done
        as alice encrypt -q letter; opens nobody -i smime/rfc9216/alice.encrypt.key letter.age
        as alice sign -q letter; as alice verify --json letter | grep -q $(print smime/rfc9216/alice.sign.key)
        as alice check
        as old import --no-passphrase smime/rfc4134/{BobPrivRSAEncrypt.pri,BobRSASignByCarl.cer,4.11.bin}
        listed old | grep -q 'current .* BobRSA')sh");
    VERIFY_SAYS("as old encrypt -o x letter", 1, "only 1024 bits");
    VERIFY_SAYS("echo carlos >pw; as carlos import --password-file pw smime/rfc9216/carlos.p12", 1,
                "elliptic-curve");
}

void TestImport::takesWhatOtherToolsWrite_data()
{
    QTest::addColumn<QString>("make");
    const QString p12 = "openssl pkcs12 -export -inkey plain -in $ADA/.rsapublic -out key ";
    const QString ssh = "cp plain key; ssh-keygen -qp -N \"$(cat pw)\" -a 2 -f key -Z ";
    QTest::newRow("p12 RC2-40") << p12 + "-passout file:pw -legacy -keypbe PBE-SHA1-RC2-40";
    QTest::newRow("p12 3DES, no MAC")
        << p12 + "-passout file:pw -nomac -keypbe PBE-SHA1-3DES -certpbe PBE-SHA1-3DES";
    QTest::newRow("p12 AES") << p12 + "-passout file:pw";
    QTest::newRow("p12 empty password") << p12 + "-passout pass:; touch open";
    QTest::newRow("p12 plain") << p12 + "-passout pass: -nomac -keypbe NONE -certpbe NONE; touch open";
    QTest::newRow("p12 as PEM")
        << p12 +
               "-passout file:pw; (echo -----BEGIN PKCS12-----; base64 key; echo -----END PKCS12-----) >k; mv k key";
    QTest::newRow("OpenSSH CTR") << ssh + "aes256-ctr";
    QTest::newRow("OpenSSH CBC") << ssh + "aes128-cbc";
    QTest::newRow("OpenSSH GCM") << ssh + "aes256-gcm@openssh.com";
    QTest::newRow("DEK-Info DES")
        << "openssl pkey -provider legacy -provider default -traditional -des-cbc -passout file:pw -in plain -out key";
    QTest::newRow("PKCS #8 DES")
        << "openssl pkcs8 -provider legacy -provider default -topk8 -v1 PBE-MD5-DES -passout file:pw -in plain -outform der -out key";
}

void TestImport::takesWhatOtherToolsWrite()
{
    QFETCH(QString, make);
    const Workshop office;
    VERIFY_RUNS("umask 077; openssl pkey -in $ADA/.rsaprivate -out plain; ada encrypt -q letter; " + make);
    const bool isOpen = exists(office / "open");
    if (!isOpen)
        VERIFY_SAYS("as kim import --no-passphrase --password-file old $WHO key", 1, "is wrong");
    VERIFY_RUNS(QString("as kim import --no-passphrase $WHO %1 key; opens kim letter.age; "
                        "opens nobody -i key %1 letter.age; as nobody check %1 key; [ ! -e homes/nobody ]")
                    .arg(isOpen ? "" : "--password-file pw"));
}

void TestImport::takesFilesAsPeopleSaveThem()
{
    const Workshop office;
    VERIFY_RUNS(
        R"sh(umask 077; cp $ADA/.rsapublic public; ada keys --json Ada | grep -o '[0-9a-f]\{64\}' >print
        openssl pkey -in $ADA/.rsaprivate -traditional -aes128 -passout file:pw -out dek
        openssl pkey -in $ADA/.rsaprivate -out openssh; ssh-keygen -qp -N '' -f openssh
        ssh-keygen -yf openssh >line; ssh-keygen -ef line >rfc4716
        openssl crl2pkcs7 -nocrl -certfile public -out bundle; ada export --format request -o request)sh");
    for (const QString name : {"public", "dek", "openssh", "line", "rfc4716", "bundle", "request"}) {
        const QMap<QString, QByteArray> forms = resaved(contentOf(office / toPath(name)));
        for (const QString &form : forms.keys())
            put(office / "forms" / toPath(name + '.' + form), forms[form]);
    }
    VERIFY_RUNS(
        R"sh(chmod 600 forms/?*; as nobody check --json --password-file pw forms/?* >report || { cat report >&2; exit 1; }
        [ $(grep -c "\"fingerprint\": \"$(cat print)" report) = 70 ]
        as kim import --no-passphrase --password-file pw forms/?*; [ "$(listed kim)" = "current own $(cat print) Ada" ])sh");
}

void TestImport::findsEveryKeyInAFile()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(ssh-keygen -qt ed25519 -N '' -f ed; ssh-keygen -qt rsa -b 2048 -N '' -f rsa
        { cat $ADA/.rsapublic; echo and; cat $BOB/.rsapublic; tr ' ' '\n' <ed.pub; echo "# $(eve export --format ssh)"
          ssh-keygen -ef rsa.pub | sed 's/^Comment:.*/Subject: x\nComment: "A long \\\nname: AAAA"/'; } >all
        as kim import all; [ $(listed kim | grep -c 'contact unconfirmed') = 4 ]; listed kim | grep -q 'A long name: AAAA$')sh");
}

void TestImport::namesWhatItDoesNotTake_data()
{
    QTest::addColumn<QString>("make");
    QTest::addColumn<QByteArray>("words");
    const QString ec = "openssl genpkey -algorithm EC -pkeyopt group:P-256 ";
    const QString p12 = "openssl pkcs12 -export -in $ADA/.rsaprivate -passout file:pw -out key ";
    const auto row = [](const char *name, const QString &make, const QByteArray &words) {
        QTest::newRow(name) << make << words;
    };
    row("PuTTY", "echo PuTTY-User-Key-File-3: ssh-rsa >key", "PuTTYgen");
    row("OpenPGP", "echo -----BEGIN PGP PRIVATE KEY BLOCK----- >key", "OpenPGP");
    row("EC", ec + "-aes256 -pass file:pw -out key", "elliptic-curve");
    row("EC, SEC 1", ec + "| openssl pkey -traditional -out key", "elliptic-curve");
    row("ECDSA for SSH", "ssh-keygen -qt ecdsa -N secret -a 1 -f key", "elliptic-curve");
    row("Ed25519 for SSH", "ssh-keygen -qt ed25519 -N '' -f key", "decrypt -i");
    row("cut off", "head -c 900 $ADA/.rsaprivate >key", "cut off");
    row("p12, cut off", p12 + "; truncate -s -9 key", "cut off");
    row("p12, altered", p12 + "; printf XYZ | dd of=key bs=1 seek=1800 conv=notrunc", "is damaged");
    row("too many rounds", // The count is then no small positive number.
        R"(openssl pkcs8 -topk8 -in $ADA/.rsaprivate -passout file:pw -iter 65536 -outform der |
           LC_ALL=C sed 's/\x02\x03\x01\x00\x00/\x02\x03\xff\x00\x00/' >key)",
        "more work");
    row("an encrypted file", "ada encrypt -o key letter", "not a key or a backup");
    row("too large", "truncate -s 17M key", "16 MiB");
    row("nothing", "touch key", "no key");
}

void TestImport::namesWhatItDoesNotTake()
{
    QFETCH(QString, make);
    QFETCH(QByteArray, words);
    const Workshop office;
    VERIFY_RUNS(make);
    VERIFY_SAYS("as kim import --no-passphrase --password-file pw $BOB/.rsapublic key", 1, words);
    QVERIFY(!exists(office / "homes"));
}

void TestImport::decryptsWithAnEd25519Key()
{
    REQUIRE_PROGRAM("age");
    const Workshop office;
    VERIFY_RUNS(R"sh(ssh-keygen -qt ed25519 -N "$(cat pw)" -a 2 -f key; ssh-keygen -qt ed25519 -N '' -f other
        age -R other.pub -R key.pub -o theirs letter; opens nobody -i key --password-file pw theirs
        ada encrypt -q -r key.pub letter; opens nobody -i key --password-file pw letter.age)sh");
    VERIFY_SAYS("as nobody decrypt -i other -o - letter.age", 1, "for someone else");
}

void TestImport::takesAPrivateKeyOnlyOnTheUsersWord()
{
    const Workshop office;
    VERIFY_RUNS(
        "openssl pkey -in $ADA/.rsaprivate -out bare; ada encrypt -q letter; openssl genrsa -out short 1024");
    VERIFY_SAYS("as kim import --no-passphrase bare", 2, "--name");
    VERIFY_SAYS("as kim import $WHO bare", 2, "--no-passphrase");
    VERIFY_RUNS("newkey kim --passphrase-file old; current kim >first; state kim >before");
    VERIFY_SAYS("as kim import --yes --passphrase-file old bare", 1, "--mine");
    VERIFY_SAYS("as kim import --mine --passphrase-file new bare", 1, "is wrong");
    VERIFY_SAYS("as kim import --use --passphrase-file old short", 1, "only 1024 bits");
    VERIFY_RUNS(
        R"sh(state kim | cmp - before; as kim import --mine --passphrase-file old bare; current kim | cmp - first
        [ $(grep -c 'BEGIN ENCRYPTED' homes/kim/.rsaprivate) = 2 ]; opens kim --passphrase-file old letter.age
        as kim import --use bare; listed kim | grep -q "retired own $(cat first)"
        openssl verify -check_ss_sig -CAfile homes/kim/.rsapublic homes/kim/.rsapublic)sh");
}

void TestImport::letsNoSecondKeyTakeAnAddress()
{
    const Workshop office;
    VERIFY_RUNS("as kim import $BOB/.rsapublic; as kim trust Bob; newkey bob --no-passphrase");
    VERIFY_SAYS("as kim import homes/bob/.rsapublic", 0, "Another key has the same address");
    VERIFY_SAYS("as kim encrypt -r bob@example.org letter", 1, "ambiguous");
    VERIFY_RUNS("listed kim | grep -q 'confirmed .* Bob$'; listed kim | grep -q 'unconfirmed .* bob$'");
}

COPRIME_TEST(TestImport)

} // namespace coprime::test

#include "tst_import.moc"
