#include "team.h"

namespace coprime::test {

class SignatureVectors : public QObject {
    Q_OBJECT

    static QString inFolder(const char *name)
    {
        return QString("cp '%1'/* .; ").arg(toQString(vectors() / "smime" / name));
    }

private slots:
    void initTestCase() { REQUIRE_VECTORS(); }

    /// All use SHA-1, hence the exit code 3.
    void rfc4134_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("authority");
        for (const char *name : {"4.2.bin", "4.5.bin"})
            QTest::newRow(name) << name + QString(" -o content") << "CarlRSA";
        for (const char *name : {"4.1.bin", "4.4.bin", "4.6.bin", "4.7.bin", "4.10.bin"})
            QTest::newRow(name) << name + QString(" -o content") << "CarlDSS";
        QTest::newRow("4.3.bin") << "ExContent.bin --signature 4.3.bin" << "CarlDSS";
    }

    void rfc4134()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, authority);
        const Team office;
        const QString verify = "as bob verify --force " + arguments;
        QCOMPARE(office.verdict(inFolder("rfc4134") + verify), "intact unconfirmed 3");
        if (arguments.endsWith("content"))
            QCOMPARE(contentOf(office / "content"), contentOf(office / "ExContent.bin"));
        QCOMPARE(office.verdict("accept bob " + authority + "Self.cer; " + verify), "intact certified 3");
    }

    void rfc4134Lists_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("empty") << "CarlDSSCRLEmpty.crl" << "intact certified 3";
        QTest::newRow("members") << "CarlDSSCRLForAll.crl" << "intact revoked 1";
        QTest::newRow("the authority itself") << "CarlDSSCRLForCarl.crl" << "intact revoked 1";
    }

    void rfc4134Lists()
    {
        QFETCH(const QString, list);
        QTEST(Team().verdict(inFolder("rfc4134") + "accept bob CarlDSSSelf.cer; as bob import " + list +
                             "; as bob verify 4.1.bin"),
              "verdict");
    }

    void rfc4134ListsUnderMd5AreRefused()
    {
        const Team office;
        VERIFY_SAYS(inFolder("rfc4134") + "accept bob CarlRSASelf.cer; as bob import CarlRSACRLForAll.crl", 1,
                    "MD5");
    }

    void rfc4134WithoutASigner()
    {
        const Team office;
        VERIFY_RUNS(inFolder("rfc4134"));
        for (const QString name : {"3.1.bin", "3.2.bin", "4.11.bin", "6.0.bin"})
            QCOMPARE(office.verdict("as bob verify " + name), "unsigned - 1");
    }

    void rfc9216AnAddressMeansTheEncryptionKey()
    {
        const Team office;
        const QString encrypt = "as bob encrypt --no-self -r alice@smime.example letter";
        VERIFY_RUNS(inFolder("rfc9216") + "as bob import alice.sign.crt alice.encrypt.crt");
        QVERIFY(office.run(encrypt).exitCode != 0);
        VERIFY_RUNS("accept bob ca.rsa.crt; " + encrypt +
                    "; as eve decrypt -i alice.encrypt.key -o - letter.age | cmp - letter");
    }

    void rfc9216_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("signing key") << "accept bob ca.rsa.crt; cms alice.sign" << "intact certified 0";
        QTest::newRow("encryption key")
            << "accept bob ca.rsa.crt; cms alice.encrypt" << "intact unconfirmed 3";
        QTest::newRow("the other authority")
            << "accept bob ca.25519.crt; cms alice.sign" << "intact unconfirmed 3";
        QTest::newRow("cross-certified")
            << "accept bob ca.25519.crt; cms alice.sign -certfile ca.rsa.cross.crt" << "intact certified 0";
    }

    void rfc9216()
    {
        REQUIRE_PROGRAM("openssl");
        QFETCH(const QString, script);
        QTEST(Team().verdict(inFolder("rfc9216") + script + "; as bob verify letter"), "verdict");
    }
};

COPRIME_TEST(SignatureVectors)

} // namespace coprime::test

#include "tst_vectors.moc"
