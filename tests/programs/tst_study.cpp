#include "support/process.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace coprime;
using namespace coprime::test;

class StudyTest : public QObject {
    Q_OBJECT

    static Finished speed(const QString &options)
    {
        const ScratchFolder home;
        return runIn(home.path(), builtProgram("coprime-cli"), ("speed --home . " + options).split(' '));
    }

private slots:
    void hasEachExperimentOnBothBackends()
    {
        const Finished run = speed("--study --characters 230 --json");
        VERIFY_EXIT(run, 0);
        QMap<QString, QStringList> cases;
        for (const auto value : QJsonDocument::fromJson(run.output).array()) {
            const QJsonObject row = value.toObject();
            const QString experiment = row["experiment"].toString();
            cases[experiment + ' ' + row["backend"].toString()] << QString("%1/%2/%3")
                                                                       .arg(row["bits"].toInt())
                                                                       .arg(row["block"].toInt())
                                                                       .arg(row["method"].toString());
            QVERIFY(row["encrypt_ms"].toDouble() > 0 && row["decrypt_ms"].toDouble() > 0);
            QCOMPARE(row["keygen_ms"].toDouble() > 0, experiment == "key-size");
        }
        for (const QString backend : {" gmp", " native"}) {
            QCOMPARE(cases["block-length" + backend].join(' ').remove("/plain"),
                     "1024/1 1024/25 1024/50 1024/75 1024/100");
            const QStringList sizes = cases["key-size" + backend];
            QCOMPARE(sizes.size(), 28);
            QCOMPARE(sizes.first(3).join(' ').remove("/plain"), "512/50 768/50 768/75");
            QCOMPARE(sizes.last(), "2048/200/plain");
            QCOMPARE(cases["crt" + backend].join(' '), "2048/200/plain 2048/200/crt");
            QCOMPARE(cases["file-format" + backend].join(' '), "2048/200/plain 2048/0/age");
        }
        QCOMPARE(cases["limbs native"].size(), 2);
    }

    void timesFiles()
    {
        const QByteArrayList lines = speed("--files --threads 2 --seconds 0").output.trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        QVERIFY(lines.last().simplified().startsWith("decrypt 2 "));
        QVERIFY(lines.last().split(' ').last().toDouble() > 0);
    }

    void refusesWhatWouldHaveNoEffect()
    {
        for (const char *options : {"--study --bits 2048", "--study --files", "--characters 5",
                                    "--study --characters 0", "--files --threads 0"})
            VERIFY_EXIT(speed(options), 2);
    }
};

COPRIME_TEST(StudyTest)
#include "tst_study.moc"
