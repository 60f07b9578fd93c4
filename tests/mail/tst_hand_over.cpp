#include "post_office.h"

#include <QUrl>
#include <QUrlQuery>

using namespace coprime;
using namespace coprime::test;

class HandOverTest : public QObject {
    Q_OBJECT

    static constexpr auto subject =
        "a',attachment='/etc/hostname',bcc=e@example.org&cc=e@example.org $(touch x) \\n 100% ü";

    /// Only stand-ins are on the PATH. Each writes down its arguments.
    static Finished handOver(const PostOffice &office, const QByteArray &chosen)
    {
        put(office / "subject", subject);
        put(office / "a', b&c.txt", reportMark);
        for (const char *name : {"thunderbird", "xdg-email"})
            put(office / "bin" / name, QByteArray("#!/bin/sh\nprintf '%s\\n' \"$@\" >") + name);
        put(office / "bin/xdg-mime", "#!/bin/sh\necho " + chosen);
        return office.run("chmod +x bin/*; PATH=$PWD/bin ada mail --to Bob \"--to=-o'x@example.org\" --zip "
                          "--subject \"$(<subject)\" --body confidential a*.txt");
    }

private slots:
    void thunderbirdGetsFields()
    {
        const PostOffice office;
        const Finished handed = handOver(office, "thunderbird.desktop");
        VERIFY_EXIT(handed, 0);
        QVERIFY(!handed.errors.contains("Sent"));
        const QByteArrayList arguments = contentOf(office / "thunderbird").trimmed().split('\n');
        QCOMPARE(arguments.size(), 2);
        QCOMPARE(arguments[0], "-compose");
        QVERIFY(!arguments[1].contains("confidential"));
        QMap<QByteArray, QByteArray> fields;
        for (const QByteArray &field : arguments[1].split(','))
            fields[field.left(field.indexOf('='))] = field.mid(field.indexOf('=') + 1);
        QCOMPARE(fields.keys(), QByteArrayList({"attachment", "body", "format", "subject", "to"}));
        QCOMPARE(QByteArray::fromPercentEncoding(fields["subject"]), subject);
        QCOMPARE(QByteArray::fromPercentEncoding(fields["to"]), "bob@example.org,-o'x@example.org");
        const Path attachment =
            toPath(QUrl::fromEncoded(fields["attachment"].mid(1).chopped(1)).toLocalFile());
        QCOMPARE(attachment.filename(), "a', b&c.txt.zip");
        QVERIFY(contentOf(attachment).startsWith("PK") && !contentOf(attachment).contains("confidential"));
    }

    void othersGetMailto()
    {
        const PostOffice office;
        VERIFY_EXIT(handOver(office, "other.desktop"), 0);
        const QByteArrayList arguments = contentOf(office / "xdg-email").trimmed().split('\n');
        QCOMPARE(arguments.size(), 4);
        QCOMPARE(arguments[1], "--attach");
        QVERIFY(arguments[2].endsWith("/a__ b_c.txt.zip") && exists(Path(arguments[2].constData())));
        const QUrl mailto = QUrl::fromEncoded(arguments[3]);
        QCOMPARE(mailto.path(), "bob@example.org,-o'x@example.org");
        QCOMPARE(QUrlQuery(mailto).queryItems().size(), 2);
        QCOMPARE(QUrlQuery(mailto).queryItemValue("subject", QUrl::FullyDecoded), subject);
    }

    void failuresAreTold()
    {
        const PostOffice office;
        VERIFY_SAYS("newcomer Carol carol@example.org; PATH=$PWD/none new mail --to bob.crt report", 1,
                    "No mail program");
        QCOMPARE(namesIn(office / "newcomer/.local/share/coprime/outbox"), QStringList());
        VERIFY_SAYS("PATH=$PWD/none ada mail --to Bob --smime report", 2, "cannot be handed");
    }
};

COPRIME_TEST(HandOverTest)
#include "tst_hand_over.moc"
