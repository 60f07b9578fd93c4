#include "driver.h"

#include "jobs/speed.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImage>
#include <QTableWidget>

using namespace coprime;
using namespace coprime::test;

class SpeedTestTest : public QObject {
    Q_OBJECT

    static void waitForEnd(Driver &user)
    {
        user.waitUntil("the test ends", [&] { return user.find("speedDialog/primary")->isEnabled(); });
    }

private slots:
    void plotsAndExports()
    {
        Driver user;
        user.trigger("openSpeedTest");
        for (const QString &kernel : jobs::availableKernels())
            user.find<QCheckBox>(kernel)->setChecked(false);
        user.click("primary");
        user.expect("dialogNotice", ui::Tone::Caution, "at least one");
        const QString kernel = jobs::availableKernels().first();
        for (const QString &box : QStringList{kernel, "bits3072", "bits4096"})
            user.find<QCheckBox>(box)->toggle();
        user.click("primary");
        waitForEnd(user);
        QCOMPARE(user.find<QComboBox>("chart")->count(), 3);
        user.select("chart", "Private operation");
        const auto *table = user.find<QTableWidget>("table");
        QCOMPARE(table->verticalHeaderItem(0)->text(), kernel);
        QVERIFY(table->item(0, 0)->text().endsWith(" ms"));

        user.click("saveCsv");
        user.chooseFile(user / "speed.csv");
        user.expect("dialogNotice", ui::Tone::Good, "speed.csv");
        const QByteArrayList rows = contentOf(user / "speed.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[1].split(',').mid(2, 2), (QByteArrayList{"2048", kernel.toUtf8()}));
        QVERIFY(rows[1].split(',')[4].toDouble() > 0);

        user.click("savePng");
        user.chooseFile(user / "speed.png");
        user.expect("dialogNotice", ui::Tone::Good, "speed.png");
        const QImage plot(toQString(user / "speed.png"), "PNG");
        QCOMPARE(plot.pixelColor(plot.width() / 2 + 20, plot.height() * 3 / 4).rgb(), qRgb(0x00, 0x72, 0xb2));
        QVERIFY(!exists(user.home().privateKeys));
    }

    void cancelKeepsWhatHasArrived_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("title");
        QTest::newRow("files") << "files" << "Files in memory";
        QTest::newRow("study") << "study" << "1024 bits";
    }
    void cancelKeepsWhatHasArrived()
    {
        QFETCH(QString, test);
        QFETCH(QString, title);
        Driver user;
        user.trigger("openSpeedTest");
        user.click(test);
        user.click("primary");
        const auto *charts = user.find<QComboBox>("chart");
        user.waitUntil("a figure arrives", [&] { return charts->count() > 0; });
        QVERIFY(!user.find("primary")->isEnabled());
        user.click("speedDialog/cancel");
        waitForEnd(user);
        QVERIFY(charts->currentText().contains(title));
        QVERIFY(charts->count() <= 2);
        QVERIFY(user.find("saveCsv")->isEnabled());
        QVERIFY(!user.shows("dialogNotice"));
    }

    void theExampleAddsUp()
    {
        Driver user;
        user.trigger("openRsaExample");
        user.type("message", "Hi!é");
        user.expect("back", "Hi!é");
        QCOMPARE(user.textOf("numbers"), "072105033 195169");
        const auto value = [&](const char *name) {
            return user.textOf(name).section(' ', 0, 0).toULongLong();
        };
        QCOMPARE(value("p") * value("q"), value("n"));
        QCOMPARE(value("e") * value("d") % ((value("p") - 1) * (value("q") - 1)), 1ULL);
        quint64 power = 1;
        for (quint64 left = value("e"); left > 0; --left)
            power = power * 72105033 % value("n");
        QCOMPARE(value("ciphertexts"), power);

        for (const char *size : {"128", "512", "1024"}) {
            const QString before = user.textOf("n");
            user.select("size", size);
            user.waitUntil("there is a new key", [&] { return user.textOf("n") != before; });
            user.expect("back", "Hi!é");
            QCOMPARE(user.textOf("decrypted"), "072105033195169");
        }
    }
};

COPRIME_WINDOW_TEST(SpeedTestTest)
#include "tst_speed.moc"
