#include "rsa/block.h"
#include "rsa/oaep.h"
#include "rsa/pkcs1.h"
#include "rsa/pss.h"
#include "sample_key.h"
#include "support/testing.h"
#include "vector_file.h"

namespace coprime::test {

class TestPaddings : public QObject {
    Q_OBJECT

    const rsa::PrivateKey &m_key = sampleKey();
    const rsa::PublicKey &m_public = m_key.publicKey();
    const Bytes m_digest = rsa::digest(rsa::Hash::Sha256, asBytes("message"));

private slots:
    void encryptsMessagesOfEveryAllowedLength()
    {
        for (const std::size_t length : {0, 1, 190}) {
            const SecretBytes message(length, 0);
            QCOMPARE(rsa::decryptOaep(m_key, rsa::encryptOaep(m_public, message, {}), {}), message);
        }
        for (const std::size_t length : {0, 1, 245}) {
            const SecretBytes message(length, 0);
            QCOMPARE(rsa::decryptPkcs1(m_key, rsa::encryptPkcs1(m_public, message)), message);
        }
        VERIFY_FAILS(rsa::encryptOaep(m_public, Bytes(191), {}), Usage, "too short");
        VERIFY_FAILS(rsa::encryptPkcs1(m_public, Bytes(246)), Usage, "too short");
    }

    void oaepRefusesAnotherLabelAndAlteredBlocks()
    {
        const Bytes ciphertext = rsa::encryptOaep(m_public, m_digest, {.label = {1}});
        QVERIFY(rsa::decryptOaep(m_key, ciphertext, {.label = {1}}));
        QVERIFY(!rsa::decryptOaep(m_key, ciphertext, {.label = {2}}));
        QVERIFY(!rsa::decryptOaep(m_key, ByteView(ciphertext).subspan(1), {.label = {1}}));
        QVERIFY(!rsa::decryptOaep(m_key, Bytes(256, 0xFF), {}));
        for (const std::size_t position : {0, 1, 40, 255}) {
            SecretBytes block = rsa::encodeOaep(256, m_digest, m_digest, {});
            block[position] ^= 1U;
            QVERIFY(!rsa::decryptOaep(m_key, rsa::encryptBlock(m_public, block), {}));
        }
    }

    void pkcs1AnswersBadPaddingWithASteadySubstitute()
    {
        const SecretBytes message(245, 7);
        // The leading zero, the type, a zero within the eight bytes of padding, and no separator.
        for (const auto &[position, value] : {std::pair(0, 1), {1, 1}, {9, 0}, {10, 9}}) {
            SecretBytes block = rsa::encodePkcs1(message, Bytes(8, 9));
            block[position] = static_cast<std::uint8_t>(value);
            const Bytes ciphertext = rsa::encryptBlock(m_public, block);
            const SecretBytes substitute = rsa::decryptPkcs1(m_key, ciphertext);
            QVERIFY(std::ranges::count(substitute, 7) < 50);
            QCOMPARE(rsa::decryptPkcs1(m_key, ciphertext), substitute);
        }
        VERIFY_FAILS(rsa::decryptPkcs1(m_key, Bytes(255)), Damaged, "does not fit");
    }

    /// The answers are those of `openssl pkeyutl -decrypt` in OpenSSL 4.0.1.
    void pkcs1SubstitutesWhatOpenSslDoes()
    {
        REQUIRE_VECTORS();
        const rsa::PrivateKey key(
            readExamples("rsalabs/pkcs1v15crypt-vectors.txt", "Encryption").back().privateNumbers());
        for (const auto &[filler, length, start] : {std::tuple(1, 179U, "7f42829ca759b3d7e80685d0f90b45e3"),
                                                    {2, 81U, "9f0f027f7b58bac125a2c1c75a88fa88"},
                                                    {3, 105U, "e563626b017d48db0a01e2b420117274"}}) {
            const SecretBytes substitute =
                rsa::decryptPkcs1(key, Bytes(256, static_cast<std::uint8_t>(filler)));
            QCOMPARE(substitute.size(), length);
            QVERIFY(toHex(substitute).starts_with(start));
        }
    }

    void pssChecksTheSaltsLengthOnlyIfOneIsGiven()
    {
        for (const std::size_t length : {0, 32, 222}) {
            const Bytes signature = rsa::signPss(m_key, m_digest, {.saltLength = length});
            QVERIFY(rsa::verifyPss(m_public, m_digest, signature, {}));
            QVERIFY(rsa::verifyPss(m_public, m_digest, signature, {.saltLength = length}));
            QVERIFY(!rsa::verifyPss(m_public, m_digest, signature, {.saltLength = length + 1}));
            QVERIFY(!rsa::verifyPss(m_public, Bytes(32), signature, {}));
        }
        VERIFY_FAILS(rsa::signPss(m_key, m_digest, {.saltLength = 223}), Usage, "too short");
        VERIFY_FAILS(rsa::signPss(m_key, Bytes(31), {}), Usage, "size of its hash");
    }

    void aShortKeyMakesNothingNew()
    {
        REQUIRE_VECTORS();
        const rsa::PrivateKey key(readExamples("rsalabs/pss-vect.txt", "Signature").front().privateNumbers());
        VERIFY_FAILS(rsa::signPss(key, m_digest, {}), BadKey, "too weak");
        VERIFY_FAILS(rsa::signPkcs1(key, rsa::Hash::Sha256, m_digest), BadKey, "too weak");
        VERIFY_FAILS(rsa::encryptOaep(key.publicKey(), m_digest, {}), BadKey, "too weak");
        VERIFY_FAILS(rsa::encryptPkcs1(key.publicKey(), m_digest), BadKey, "too weak");
    }
};

COPRIME_TEST(TestPaddings)

} // namespace coprime::test

#include "tst_paddings.moc"
