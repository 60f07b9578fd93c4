#include "age/curve_recipient.h"
#include "age/encoding.h"
#include "age/password_recipient.h"
#include "age/reader.h"
#include "age/writer.h"
#include "io/ssh_wire.h"
#include "support/testing.h"

#include <QStringEncoder>

namespace coprime::test {
namespace {

// The example pair in the age specification.
constexpr std::string_view exampleIdentity =
    "AGE-SECRET-KEY-1GFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPQ4EGAEX";
constexpr std::string_view exampleRecipient =
    "age1zvkyg2lqzraa2lnjvqej32nkuu0ues2s82hzrye869xeexvn73equnujwj";

age::Recipient example()
{
    return age::recipientFor(age::parsePublicKey(exampleRecipient));
}

std::string sealed(const std::string &plain, bool armor = false,
                   const std::vector<age::Recipient> &recipients = {example()})
{
    MemorySource source(asBytes(plain));
    MemorySink output;
    age::encrypt(recipients, source, output, {.armor = armor});
    return std::string(asText(output.bytes()));
}

std::string opened(std::string_view file)
{
    MemorySource source(asBytes(file));
    age::Reader reader(source);
    const std::vector identities{age::x25519Identity(age::findPrivateKeys(asBytes(exampleIdentity)).at(0))};
    const std::optional<SecretBytes> fileKey = reader.unlock(identities);
    if (!fileKey)
        throw Error(ErrorCode::NoMatchingKey, "no match");
    MemorySink output;
    reader.open(*fileKey).drainTo(output);
    return std::string(asText(output.bytes()));
}

std::string inUtf16(const QString &text)
{
    return QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text))
        .toStdString();
}

std::string sshLine(const std::string &type, ByteView key)
{
    return type + ' ' + age::toBase64(SshWriter().text(type).string(key).bytes(), age::Padding::With);
}

} // namespace

class TestFormat : public QObject {
    Q_OBJECT
private slots:
    void roundTripsAtEveryBoundary()
    {
        for (const qsizetype size : {0, 1, 65535, 65536, 65537, 262143, 262144, 262145, 524288, 3'000'000}) {
            const std::string plain = seededBytes(size).toStdString();
            const std::string file = sealed(plain);
            QVERIFY(opened(file) == plain);
            MemorySource source(asBytes(file));
            QVERIFY(age::Reader(source).plainSize(file.size()) == plain.size());
            QVERIFY(opened(sealed(plain, true)) == plain);
        }
        for (std::size_t size = 0; size < 50; ++size)
            QCOMPARE(opened(sealed(std::string(size, 'x'), true)), std::string(size, 'x'));
    }

    void noChangeOrCutGoesUnnoticed()
    {
        const std::string file = sealed("a short secret");
        for (std::size_t place = 0; place < file.size(); ++place) {
            std::string flipped = file;
            flipped[place] ^= 1;
            QVERIFY(!attempt([&] { opened(flipped); }));
            if (place != 0)
                VERIFY_FAILS(opened(file.substr(0, place)), Damaged, "cut off");
        }
    }

    void tellsKindsOfDamageApart()
    {
        const std::string file = sealed(std::string(std::size_t{10} << 16, 'x'));
        std::string flipped = file;
        flipped[300'000] ^= 1;
        VERIFY_FAILS(opened(flipped), Damaged, "has been altered");
        VERIFY_FAILS(opened(file.substr(0, file.size() - 65552)), Damaged, "cut off before its end");
        VERIFY_FAILS(opened(file + '\n'), Damaged, "added after its end");
        VERIFY_FAILS(opened(inUtf16(QString::fromLatin1(file))), Damaged, "UTF-16");
        VERIFY_FAILS(opened(QByteArray::fromStdString(file).replace("\n", "\r\n").toStdString()), Damaged,
                     "line ends");
        VERIFY_FAILS(opened("Hello,\n" + sealed("x", true)), WrongFormat, "pasted text");
    }

    void opensArmorAsPeopleSaveIt()
    {
        const QString armor = QString::fromStdString(sealed("secret", true));
        QCOMPARE(opened(inUtf16(QString(armor).replace("\n", "\r\n"))), "secret");
        QCOMPARE(opened("\xef\xbb\xbf" + armor.toStdString()), "secret");
        QCOMPARE(opened(("Ada wrote:\n> " + QString(armor).replace("\n", "\n> ")).toStdString()), "secret");
        QCOMPARE(opened(("    " + QString(armor).replace("\n", "\n    ")).toStdString()), "secret");
    }

    void findsPastedArmor()
    {
        const QString armor = QString::fromStdString(sealed("secret", true));
        const auto changed = [&](const QString &from, const QString &to) {
            return QString(armor).replace(from, to);
        };
        for (const QString &text :
             {"Hello Bob,\n\n" + armor + "\nAda", changed("\n", "\r\n>> "), changed("\n", " "),
              changed("\n", "\n\n\u00a0\u200b"), changed("-----", "\u2014\u2013"), "```" + armor + "```",
              armor + "> " + changed("\n", "\n> ")})
            QCOMPARE(opened(asText(age::fromPastedArmor(text))), "secret");
        VERIFY_FAILS(age::fromPastedArmor("Hello"), WrongFormat, "no encrypted message");
        VERIFY_FAILS(age::fromPastedArmor(armor.left(100)), Damaged, "cut off");
        VERIFY_FAILS(age::fromPastedArmor(QString(armor).remove(50, 1)), Damaged, "characters were lost");
        VERIFY_FAILS(age::fromPastedArmor(armor + QString::fromStdString(sealed("other", true))), WrongFormat,
                     "more than one");
    }

    void limitsItsRecipients()
    {
        const age::Recipient other = [](ByteView) { return age::Stanza{"other", {}, {}}; };
        std::vector recipients(1023, other);
        recipients.push_back(example());
        std::string file = sealed("x", false, recipients);
        QCOMPARE(opened(file), "x");
        VERIFY_FAILS(opened(file.insert(file.find("->"), "-> other\n\n")), OverLimit, "1024 recipients");
        recipients.push_back(other);
        VERIFY_FAILS(sealed("x", false, recipients), OverLimit, "1024 recipients");
        VERIFY_FAILS(sealed("x", false, {example(), age::passwordRecipient({'p'}, 1)}), Usage,
                     "not for both");
    }

    void explainsKeysThatItCannotUse()
    {
        const std::string good(exampleRecipient);
        QCOMPARE(age::toText(age::parsePublicKey(' ' + good + " # Ada\r\n")), good);
        VERIFY_FAILS(age::parsePublicKey(good.substr(0, 61) + 'q'), Damaged, "mistyped");
        VERIFY_FAILS(age::parsePublicKey(exampleIdentity), WrongFormat, "must stay secret");
        VERIFY_FAILS(age::parsePublicKey(age::toBech32("age1yubikey", Bytes(33))), WrongFormat, "plugin");
        VERIFY_FAILS(age::parsePublicKey(age::toBech32("age1pq", Bytes(1216))), WrongFormat, "post-quantum");
        VERIFY_FAILS(age::parsePublicKey(sshLine("ecdsa-sha2-nistp256", Bytes(65))), WrongFormat,
                     "ecdsa-sha2-nistp256");
        VERIFY_FAILS(age::parsePublicKey(sshLine("ssh-ed25519", Bytes(31))), Damaged, "cut off");
        VERIFY_FAILS(age::parsePublicKey(age::toBech32("age", Bytes(32))), BadKey, "protect nothing");
        // Of order 4, the neutral point, and not on the curve.
        for (const std::uint8_t y : Bytes{0, 1, 2})
            VERIFY_FAILS(age::parsePublicKey(sshLine("ssh-ed25519", age::Bytes32{y})), BadKey,
                         "protect nothing");
    }
};

COPRIME_TEST(TestFormat)

} // namespace coprime::test

#include "tst_format.moc"
