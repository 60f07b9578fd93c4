#include "kernels/rows.h"
#include "rsa/oaep.h"
#include "rsa/pkcs1.h"
#include "rsa/pss.h"
#include "support/testing.h"
#include "vector_file.h"

namespace coprime::test {
namespace {

using rsa::Hash;

/// The bare operations, since the product makes nothing new with the short keys of most examples.
Bytes rawPublic(const rsa::PublicKey &key, ByteView block)
{
    return toBytes(key.apply(rsa::Natural::fromBytes(block)).toBytes(key.size()));
}

Bytes rawPrivate(const rsa::PrivateKey &key, ByteView block)
{
    return toBytes(key.apply(rsa::Natural::fromBytes(block), 1).toBytes(key.publicKey().size()));
}

} // namespace

/// Every file under pkcs1/, on every kernel.
class TestVectors : public QObject {
    Q_OBJECT

    static rsa::PrivateKey keyOf(const Example &example)
    {
        return rsa::PrivateKey(example.privateNumbers(), currentKernel());
    }

    static void checkOaep(const Example &example, const char *message, const char *seed,
                          const char *ciphertext)
    {
        const rsa::PrivateKey key = keyOf(example);
        const rsa::OaepParameters sha1{Hash::Sha1, Hash::Sha1};
        const SecretBytes block =
            rsa::encodeOaep(key.publicKey().size(), example.bytes(message), example.bytes(seed), sha1);
        QCOMPARE(rawPublic(key.publicKey(), block), example.bytes(ciphertext));
        QCOMPARE(rsa::decryptOaep(key, example.bytes(ciphertext), sha1), toSecret(example.bytes(message)));
    }

    static void checkPss(const Example &example, const char *salt, const char *signature)
    {
        const rsa::PrivateKey key = keyOf(example);
        const rsa::PssParameters sha1{Hash::Sha1, Hash::Sha1, 20};
        const Bytes digest = rsa::digest(Hash::Sha1, example.bytes("Message to be signed"));
        QVERIFY(rsa::verifyPss(key.publicKey(), digest, example.bytes(signature), sha1));
        QCOMPARE(rawPrivate(key, rsa::encodePss(key.publicKey().bits(), digest, example.bytes(salt), sha1)),
                 example.bytes(signature));
    }

private slots:
    void initTestCase_data() { addKernelRows(); }
    void init() { REQUIRE_VECTORS(); }

    void oaep()
    {
        const auto examples = readExamples("rsalabs/oaep-vect.txt", "Encryption");
        QCOMPARE(examples.size(), 60);
        for (const Example &example : examples)
            checkOaep(example, "Message", "Seed", "Encryption");
        const char *const ciphertext = "Ciphertext, the RSA encryption of EM";
        checkOaep(readExamples("rsalabs/oaep-int.txt", ciphertext).at(0), "Message to be encrypted", "seed",
                  ciphertext);
    }

    void pss()
    {
        const auto examples = readExamples("rsalabs/pss-vect.txt", "Signature");
        QCOMPARE(examples.size(), 60);
        for (const Example &example : examples)
            checkPss(example, "Salt", "Signature");
        const char *const signature = "Signature, the RSA decryption of EM";
        checkPss(readExamples("rsalabs/pss-int.txt", signature).at(0), "salt", signature);
    }

    void pkcs1Signatures()
    {
        const auto examples = readExamples("rsalabs/pkcs1v15sign-vectors.txt", "Signature");
        QCOMPARE(examples.size(), 300);
        for (const Example &example : examples) {
            const rsa::PrivateKey key = keyOf(example);
            const Bytes digest = rsa::digest(Hash::Sha1, example.bytes("Message to be signed"));
            QVERIFY(rsa::verifyPkcs1(key.publicKey(), Hash::Sha1, digest, example.bytes("Signature")));
            if (key.publicKey().bits() >= rsa::minSafeKeyBits)
                QCOMPARE(rsa::signPkcs1(key, Hash::Sha1, digest), example.bytes("Signature"));
        }
    }

    void pkcs1Encryption()
    {
        const auto examples = readExamples("rsalabs/pkcs1v15crypt-vectors.txt", "Encryption");
        QCOMPARE(examples.size(), 300);
        for (const Example &example : examples) {
            const rsa::PrivateKey key = keyOf(example);
            QCOMPARE(
                rawPublic(key.publicKey(), rsa::encodePkcs1(example.bytes("Message"), example.bytes("Seed"))),
                example.bytes("Encryption"));
            QCOMPARE(toBytes(rsa::decryptPkcs1(key, example.bytes("Encryption"))), example.bytes("Message"));
        }
    }

    void oaepWithSha2()
    {
        std::size_t count = 0;
        for (const QString &file : namesIn(vectors() / "pkcs1/oaep-sha2")) {
            const QList<QByteArray> names = file.toUtf8().chopped(4).split('-');
            const rsa::OaepParameters parameters{.hash = hashNamed(names[2]),
                                                 .maskHash = hashNamed(names[1])};
            for (const Example &example : readExamples("oaep-sha2/" + file.toStdString(), "Encryption")) {
                QCOMPARE(rsa::decryptOaep(keyOf(example), example.bytes("Encryption"), parameters),
                         toSecret(example.bytes("Message")));
                ++count;
            }
        }
        QCOMPARE(count, 900);
    }

    void nist_data()
    {
        QTest::addColumn<int>("saltLength"); // Negative for v1.5.
        QTest::addColumn<int>("good");
        QTest::addColumn<int>("bad");
        QTest::newRow("SigVer15_186-3.rsp") << -1 << 75 << 375;
        QTest::newRow("SigVerPSS_186-3.rsp") << 10 << 75 << 375;
        QTest::newRow("SigGen15_186-3.rsp") << -1 << 250 << 0;
        QTest::newRow("SigGenPSS_186-3.rsp") << 0 << 250 << 0;
        QTest::newRow("SigGen15_186-2.txt") << -1 << 250 << 0;
        QTest::newRow("SigGenPSS_186-2.txt") << 20 << 250 << 0;
    }

    void nist()
    {
        QFETCH(int, saltLength);
        QFETCH(int, good);
        QFETCH(int, bad);
        const std::string file = std::string("nist-cavp/") + QTest::currentDataTag();
        for (const Example &example : readExamples(file, bad == 0 ? "S" : "Result")) {
            const rsa::PublicKey key(example.number("n"), example.number("e"), currentKernel());
            const Hash hash = hashNamed(example.text("SHAAlg"));
            const Bytes digest = rsa::digest(hash, example.bytes("Msg"));
            const bool verified =
                saltLength < 0 ? rsa::verifyPkcs1(key, hash, digest, example.bytes("S"))
                               : rsa::verifyPss(key, digest, example.bytes("S"), {hash, hash, saltLength});
            QCOMPARE(verified, !example.has("Result") || example.text("Result").startsWith('P'));
            --(verified ? good : bad);
        }
        QCOMPARE(good, 0);
        QCOMPARE(bad, 0);
    }
};

COPRIME_TEST(TestVectors)

} // namespace coprime::test

#include "tst_vectors.moc"
