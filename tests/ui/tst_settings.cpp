#include "driver.h"

#include <QtTest/QTest>

#include <QListWidget>
#include <QSpinBox>
#include <QTextBrowser>

namespace coprime::test {

class SettingsAndHelp : public QObject {
    Q_OBJECT

private slots:
    void settingsTakeEffectAndLast()
    {
        Driver ada("Ada");
        create_directory(ada / "out");
        ada.trigger("openSettings");
        ada.select("language", "Deutsch");
        ada.expect("restart", "next starts");
        ada.find<QSpinBox>("lockMinutes")->setValue(3);
        ada.click("settingsDialog/changeDestination");
        ada.chooseFile(ada / "out");
        ada.click("primary");
        ada.expectGone("settingsDialog");
        QCOMPARE(ada.window().workspace().settings().lockMinutes, 3);

        for (const char *name : {"today", "tomorrow"}) {
            ada.drop({put(ada / name, "text")});
            ada.click("encrypt");
            ada.waitUntil("the output", [&] { return exists(ada / "out" / (name + std::string(".age"))); });
            ada.restart();
        }
        QCOMPARE(ada.window().workspace().settings().language, "de");
        QCOMPARE(ada.window().workspace().settings().lockMinutes, 3);
    }

    void aFileOpenedFromOutsideIsNotAttachedToADraft()
    {
        Driver ada("Ada");
        ada.showTab("mailTab");
        ada.window().open({put(ada / "letter", "text")}, ui::MainWindow::Purpose::ByContent);
        ada.expect("encryptTab/readers", "Only you");
    }

    void theWindowKeepsItsSize()
    {
        Driver ada;
        const QSize size(781, 555); // Within the test's screen.
        ada.window().resize(size);
        QVERIFY(ada.window().close());
        ada.restart();
        QCOMPARE(ada.window().size(), size);
    }

    void aboutNamesTheKernel()
    {
        Driver ada;
        ada.trigger("about");
        ada.expect("arithmetic", "kernel " + QString::fromUtf8(bignum::chosenBackend().kernel()));
    }

    void theManualOpensOffline()
    {
        Driver ada;
        ada.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ada.window()));
        QTest::keyClick(&ada.window(), Qt::Key_F1);
        const auto *page = ada.window().findChild<QTextBrowser *>("page");
        QVERIFY(page && page->isVisible());
        auto *contents = ada.window().findChild<QListWidget *>("contents");
        contents->setCurrentItem(contents->findItems("Signatures", Qt::MatchStartsWith).value(0));
        QVERIFY(page->toPlainText().contains("An authority for a team"));
    }
};

COPRIME_WINDOW_TEST(SettingsAndHelp)

} // namespace coprime::test

#include "tst_settings.moc"
