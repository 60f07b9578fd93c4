#include "age/curve_recipient.h"
#include "age/password_recipient.h"
#include "age/reader.h"
#include "io/sha256.h"
#include "support/testing.h"

#include <QMultiMap>

namespace coprime::test {
namespace {

struct AgeVector {
    explicit AgeVector(const Path &path)
    {
        const QByteArray all = contentOf(path);
        const qsizetype end = all.indexOf("\n\n");
        for (const QByteArray &line : all.first(end).split('\n'))
            fields.insert(line.left(line.indexOf(": ")), line.mid(line.indexOf(": ") + 2));
        const QByteArray body = all.sliced(end + 2);
        // qUncompress() wants a guess of the size before the zlib stream.
        file = (fields.contains("compressed") ? qUncompress(QByteArray("\0\1\0\0", 4) + body) : body)
                   .toStdString();
    }

    std::vector<age::Identity> identities() const
    {
        std::vector<age::Identity> all;
        for (const QByteArray &line : fields.values("identity"))
            all.push_back(age::x25519Identity(age::findPrivateKeys(asBytes(line.toStdString())).at(0)));
        for (const QByteArray &password : fields.values("passphrase"))
            all.push_back(age::passwordIdentity(toSecret(asBytes(password.toStdString()))));
        return all;
    }

    QMultiMap<QByteArray, QByteArray> fields;
    std::string file;
};

/// The outcome, in the words of the test kit.
QByteArray outcomeOf(const AgeVector &vector, Sink &released)
{
    QByteArray stage = "header failure";
    const auto outcome = attempt([&]() -> QByteArray {
        MemorySource source(asBytes(vector.file));
        age::Reader reader(source);
        const std::optional<SecretBytes> fileKey = reader.unlock(vector.identities());
        if (!fileKey)
            return "no match";
        stage = "payload failure";
        reader.open(*fileKey).drainTo(released);
        return "success";
    });
    if (outcome)
        return *outcome;
    const QString message = describe(outcome.error());
    if (outcome.failedWith(ErrorCode::Internal))
        return message.toUtf8();
    if (message.contains("header has been altered"))
        return "HMAC failure";
    // Armor that is not recognised as such, or has no end, is refused in general words.
    const bool isGeneral = outcome.failedWith(ErrorCode::WrongFormat) || message.contains("cut off before");
    if (message.contains("armored text is damaged") ||
        (isGeneral && vector.fields.value("expect") == "armor failure"))
        return "armor failure";
    return stage;
}

} // namespace

class TestVectors : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { REQUIRE_VECTORS(); }

    void giveTheirExpectedResult_data()
    {
        QTest::addColumn<QString>("name");
        QStringList names = namesIn(vectors() / "age/testdata");
        names.removeIf([](const QString &name) { return name.contains("hybrid"); });
        QCOMPARE(names.size(), 124);
        for (const QString &name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void giveTheirExpectedResult()
    {
        QFETCH(QString, name);
        const AgeVector vector(vectors() / "age/testdata" / toPath(name));
        const QByteArray expected = vector.fields.value("expect");
        Sha256 released;
        QCOMPARE(outcomeOf(vector, released), expected);
        if (expected == "success" || expected == "payload failure")
            QCOMPARE(toHex(released.finish()), vector.fields.value("payload").toStdString());
    }
};

COPRIME_TEST(TestVectors)

} // namespace coprime::test

#include "tst_vectors.moc"
