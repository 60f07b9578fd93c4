#include "mail/base64.h"
#include "mail/relay.h"
#include "pki/envelope.h"
#include "pki/key_file.h"
#include "post_office.h"
#include "support/counting_backend.h"

#include <random>

using namespace coprime;
using namespace coprime::test;

class EnvelopeTest : public QObject {
    Q_OBJECT

    static ByteView bytesOf(const QByteArray &array)
    {
        return asBytes({array.constData(), static_cast<std::size_t>(array.size())});
    }
    static pki::KeyFile keysOf(const char *person)
    {
        return pki::KeyFile::read(bytesOf(contentOf(Office::homeOf(person) / ".rsaprivate")));
    }

private slots:
    void everyOperationRunsOnTheBackend()
    {
        const PostOffice office;
        VERIFY_RUNS("seal -outform der -aes-128-gcm -keyopt rsa_padding_mode:oaep -in report -out oaep");
        CountingBackend backend;
        const pki::KeyFile bob = keysOf("bob");
        const rsa::PrivateKey key = bob.privateKeys.at(0).open().value();
        const pki::Certificates recipients{keysOf("ada").certificates.at(0), bob.certificates.at(0)};
        const QByteArray report = contentOf(office / "report");

        backend.resetCounts();
        MemorySink ours;
        pki::writeEnvelope(recipients, [&](Sink &sink) { sink.write(bytesOf(report)); }, ours);
        QCOMPARE(backend.publicPowers(), 2U);
        QCOMPARE(backend.secretPowers(), 0U);

        for (const SecretBytes &encoded : {ours.bytes(), toSecret(bytesOf(contentOf(office / "oaep")))}) {
            backend.resetCounts();
            MemorySink plain;
            pki::Envelope(encoded).open(key, &recipients[1], plain);
            QCOMPARE(backend.secretPowers(), 2U);
            QCOMPARE(QByteArrayView(plain.bytes()), report);
        }
    }

    /// With implicit rejection, a damaged key is not told from damaged content.
    void everyFailureLooksTheSame()
    {
        const PostOffice office;
        VERIFY_RUNS("echo hello | seal -outform der -aes-256-gcm -out sealed");
        const QByteArray sealed = contentOf(office / "sealed");
        const pki::KeyFile bob = keysOf("bob");
        const rsa::PrivateKey key = bob.privateKeys.at(0).open().value();
        const qsizetype wrappedKey = sealed.indexOf(QByteArray::fromHex("04820100")) + 4;
        for (const qsizetype place :
             {wrappedKey + 1, wrappedKey + 255, sealed.size() - 20, sealed.size() - 1}) {
            QByteArray changed = sealed;
            changed[place] = static_cast<char>(changed[place] ^ 1);
            MemorySink plain;
            VERIFY_FAILS(pki::Envelope(bytesOf(changed)).open(key, bob.certificates.data(), plain), Damaged,
                         "damaged, cut off or altered");
        }
    }

    void aShortTagProtectsNothing()
    {
        const PostOffice office;
        VERIFY_RUNS("seal -outform der -stream -aes-256-gcm -in report -out sealed");
        QByteArray sealed = contentOf(office / "sealed");
        QVERIFY(pki::Envelope(bytesOf(sealed)).isAuthenticated());
        QCOMPARE(pki::Envelope(bytesOf(sealed)).cipher(), "AES-256-GCM");
        constexpr qsizetype ends = 6;
        const qsizetype tag = sealed.size() - ends - 16;
        sealed.remove(tag + 4, 12)[tag - 1] = 4;
        QVERIFY(!pki::Envelope(bytesOf(sealed)).isAuthenticated());
    }

    void aFailingOutputKeepsItsCause()
    {
        struct Full : Sink {
            void write(ByteView) override { throw Error(ErrorCode::DiskFull, "Full."); }
        } full;
        const Office office;
        VERIFY_FAILS(pki::writeEnvelope(
                         keysOf("bob").certificates, [](Sink &sink) { sink.write(Bytes(100)); }, full),
                     DiskFull, "Full.");
    }

    void aRelayPassesBytesAndFailures()
    {
        for (const qsizetype size : {0, 1, 256 << 10, 5'000'000}) {
            const QByteArray content = seededBytes(size);
            MemorySink copy;
            mail::onSecondThread([&](Sink &sink) { sink.write(bytesOf(content)); })(copy);
            QCOMPARE(QByteArrayView(copy.bytes()), content);
        }
        MemorySink unused;
        VERIFY_FAILS(mail::onSecondThread([](Sink &) { throw Error(ErrorCode::Io, "Gone."); })(unused), Io,
                     "Gone.");
        mail::Buffer small(1 << 20);
        const Producer endless = [](Sink &sink) {
            for (;;)
                sink.write(Bytes(100'000));
        };
        VERIFY_FAILS(mail::onSecondThread(endless)(small), OverLimit, "");
    }

    void base64IsTheSameHoweverItIsCut()
    {
        std::mt19937 random(1);
        for (const qsizetype size : {0, 1, 2, 3, 56, 57, 58, 114, 116'736, 400'000}) {
            const QByteArray content = seededBytes(size);
            QByteArray expected;
            for (qsizetype at = 0; at < size; at += 57)
                expected += content.mid(at, 57).toBase64() + "\r\n";
            MemorySink text;
            mail::writeBase64(
                [&](Sink &sink) {
                    for (qsizetype at = 0, count = 0; at < size; at += count) {
                        count = static_cast<qsizetype>(random() % (random() % 2 ? 70 : 70'000));
                        sink.write(bytesOf(content.mid(at, count)));
                    }
                },
                text);
            QCOMPARE(QByteArrayView(text.bytes()), expected);
            QCOMPARE(mail::base64Size(size), text.bytes().size());
            QCOMPARE(QByteArrayView(mail::decodeBase64(text.bytes()).bytes), content);
            QByteArray ragged = content.toBase64();
            for (int count = 0; count < 50; ++count)
                ragged.insert(static_cast<qsizetype>(random() % (ragged.size() + 1)), count % 2 ? '\n' : ' ');
            QCOMPARE(QByteArrayView(mail::decodeBase64(bytesOf(ragged)).bytes), content);
        }
    }
};

COPRIME_TEST(EnvelopeTest)
#include "tst_envelope.moc"
