#include "support/process.h"
#include "support/testing.h"
#include "window_seat.h"

#include <QProcess>

namespace coprime::test {

class SecondStart : public QObject {
    Q_OBJECT

private slots:
    void handsItsFilesToTheFirst()
    {
        const ScratchFolder folder;
        WindowSeat first(store::Home::under(folder / "home"));
        QVERIFY(!first.handOver({}));
        std::optional<Launch> received;
        first.onLaunch([&](Launch launch) { received = std::move(launch); });

        QProcess second;
        second.setWorkingDirectory(toQString(folder.path()));
        second.start(builtProgram("coprime"), {"--home", "./home", "--sign", "--", "-中 文", "/elsewhere"});
        QTRY_COMPARE_WITH_TIMEOUT(second.state(), QProcess::NotRunning, 30'000);
        QCOMPARE(second.exitCode(), 0);
        QVERIFY(received);
        QCOMPARE(received->purpose, ui::MainWindow::Purpose::Sign);
        QCOMPARE(received->files, (std::vector<Path>{canonical(folder.path()) / "-中 文", "/elsewhere"}));
    }

    void anotherHomeGetsItsOwnWindow()
    {
        const ScratchFolder folder;
        WindowSeat first(store::Home::under(folder / "one"));
        QVERIFY(!first.handOver({}));
        WindowSeat other(store::Home::under(folder / "two"));
        QVERIFY(!other.handOver({}));
        QCOMPARE(namesIn(qgetenv("XDG_RUNTIME_DIR").toStdString()).filter(".lock").size(), 2);
    }

    void aKilledWindowLeavesItsSeat()
    {
        const ScratchFolder folder;
        const Path runtime = qgetenv("XDG_RUNTIME_DIR").toStdString();
        QProcess killed;
        killed.start(builtProgram("coprime"), {"--home", toQString(folder.path())});
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(runtime).filter("coprime-").size(), 2, 30'000);
        killed.kill();
        QVERIFY(killed.waitForFinished());

        WindowSeat next(store::Home::under(folder.path()));
        QVERIFY(!next.handOver({}));
        bool isReached = false;
        next.onLaunch([&](const Launch &) { isReached = true; });
        killed.start();
        QTRY_VERIFY_WITH_TIMEOUT(isReached && killed.state() == QProcess::NotRunning, 30'000);
    }
};

COPRIME_TEST(SecondStart)

} // namespace coprime::test

#include "tst_second_start.moc"
