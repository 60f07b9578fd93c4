#include "kernels/tested.h"
#include "support/process.h"
#include "support/testing.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coprime::test {

/// `coprime-cli speed`. Nothing here depends on how fast it finds the computer to be.
class TestSpeed : public QObject {
    Q_OBJECT

    ScratchFolder m_home;

    Finished speed(const QString &arguments) const
    {
        return runIn(m_home.path(), builtProgram("coprime-cli"), ("speed --home . " + arguments).split(' '));
    }
    QJsonArray measured(const QString &arguments) const
    {
        return QJsonDocument::fromJson(speed("--json " + arguments).output).array();
    }

private slots:
    void measuresEachCombinationAndKeepsNoKey()
    {
        QStringList seen;
        for (const auto value : measured("--bits 2048 --bits 3072 --seconds 0 --runs 3 --threads 1")) {
            const QJsonObject row = value.toObject();
            seen << row["operation"].toString() + QString::number(row["bits"].toInt());
            QCOMPARE(row["backend"].toString().toStdString(), bignum::chosenBackend().name());
            QCOMPARE(row["kernel"].toString().toStdString(), bignum::chosenBackend().kernel());
            QCOMPARE(row["runs"].toInt(), 3);
            QCOMPARE(row["threads"].toInt(), 1);
            QVERIFY(row["fastest_ms"].toDouble() > 0);
            QVERIFY(row["fastest_ms"].toDouble() <= row["median_ms"].toDouble());
            QVERIFY(row["median_ms"].toDouble() < 3 * row["mean_ms"].toDouble());
        }
        QCOMPARE(seen.join(' '), "keygen2048 private2048 public2048 keygen3072 private3072 public3072");
        QCOMPARE(namesIn(m_home.path()), QStringList());
    }

    void runsOnEveryKernelForTheTimeThatWasAskedFor()
    {
        const QJsonArray rows = measured("--kernel all --bits 2048 --operation private --seconds 0.02");
        for (const std::string_view name : bignum::kernelNames()) {
            const auto count = std::count_if(rows.begin(), rows.end(), [&](const QJsonValue &row) {
                return row["kernel"].toString().toStdString() == name &&
                       row["mean_ms"].toDouble() * row["runs"].toDouble() > 19.99;
            });
            QCOMPARE(count, bignum::kernelNamed(name) ? 1 : 0);
        }
    }

    void printsATable()
    {
        const Finished run = speed("--bits 2048 --operation public --seconds 0 --threads 2");
        VERIFY_EXIT(run, 0);
        const QByteArrayList lines = run.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].endsWith("Median ms"));
        QVERIFY2(lines[1].simplified().contains("public 2048 1 1 "), lines[1]);
    }

    void refusesWhatMakesNoSense()
    {
        for (const auto &[arguments, words] : {std::pair("--bits 1000", "cannot have 1000 bits"),
                                               {"--operation sign", "keygen, private, public"},
                                               {"--kernel abacus", "“abacus”"},
                                               {"--threads 0", "threads"},
                                               {"--runs 0", "runs"},
                                               {"--seconds=-1", "seconds"},
                                               {"--seconds nan", "seconds"}}) {
            const Finished run = speed(arguments);
            QVERIFY2(run.exitCode == 2 && run.errors.contains(words), arguments + (": " + run.errors));
        }
        VERIFY_EXIT(speed("--backend gmp --kernel portable32"), 2);
    }
};

COPRIME_TEST(TestSpeed)

} // namespace coprime::test

#include "tst_speed.moc"
