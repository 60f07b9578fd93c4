// Times the real window beside the console and openssl, and prints a Markdown table.
//
//     window-bench window [--gibibytes N] [--files N] [--keys N]
//
// It works in TMPDIR, which needs room for twice the large file.
#include "driver.h"

#include "support/process.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QLoggingCategory>

#include <fstream>
#include <iostream>

#include <unistd.h>

namespace {

using namespace coprime;
using namespace coprime::test;

double mebibytesOf(const QByteArray &field)
{
    const QByteArray status = contentOf("/proc/self/status");
    return status.mid(status.indexOf(field) + field.size()).simplified().split(' ').front().toDouble() / 1024;
}

struct WindowRun {
    double seconds = 0;
    qint64 longestStall = 0; ///< In milliseconds: the longest gap between the ticks of a 5 ms timer.
    double growth = 0;       ///< Of the resident memory at its peak, in MiB.
};

/// From just before `start` until `isDone`.
WindowRun watch(const std::function<void()> &start, const std::function<bool()> &isDone)
{
    sync();
    std::ofstream("/proc/self/clear_refs") << "5"; // Resets the peak.
    const double idle = mebibytesOf("VmRSS:");
    WindowRun run;
    QElapsedTimer whole;
    QElapsedTimer gap;
    QEventLoop loop;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        run.longestStall = std::max(run.longestStall, gap.restart());
        if (isDone())
            loop.quit();
    });
    whole.start();
    gap.start();
    ticks.start(5);
    start();
    loop.exec();
    run.seconds = static_cast<double>(whole.nsecsElapsed()) / 1e9;
    run.growth = mebibytesOf("VmHWM:") - idle;
    return run;
}

double secondsFor(const Path &folder, const QString &program, const QStringList &arguments)
{
    sync();
    QElapsedTimer clock;
    clock.start();
    if (const Finished finished = runIn(folder, program, arguments); finished.exitCode != 0)
        throw Error(ErrorCode::Internal, program.toStdString() + " failed: " + finished.errors.toStdString());
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

double consoleSeconds(const Path &home, const QStringList &arguments)
{
    return secondsFor(home, builtProgram("coprime-cli"), arguments + QStringList{"--home", toQString(home)});
}

QString peerText(const QString &name, double seconds, const WindowRun &ours)
{
    return QString("%1 %2 s (**%3**)")
        .arg(name)
        .arg(seconds, 0, 'f', 2)
        .arg(seconds / ours.seconds, 0, 'f', 2);
}

void printRow(const QString &work, const WindowRun &run, const QString &peers)
{
    const QString line = QString("| %1 | %2 s | %3 | %4 ms | %5 MiB |\n")
                             .arg(work, QString::number(run.seconds, 'f', 2), peers)
                             .arg(run.longestStall)
                             .arg(run.growth, 0, 'f', 1);
    std::cout << line.toStdString() << std::flush;
}

WindowRun watchBatch(Driver &user, const QString &tab, std::size_t count, const std::function<void()> &start)
{
    const auto *notice = user.window().findChild<QWidget *>(tab)->findChild<QWidget *>("notice");
    const WindowRun run = watch(start, [notice] { return notice->isVisible(); });
    user.expect("summary", QString("%L1 of %L1").arg(count));
    return run;
}

/// Encrypts and decrypts the files of the folder "plain", each apart.
void measureFiles(Driver &user, const QString &what)
{
    const auto pathsIn = [&](const Path &folder) {
        const std::filesystem::directory_iterator entries(user / folder);
        return std::vector<Path>(begin(entries), end(entries));
    };
    const auto byConsole = [&](const QString &command, const Path &from, const Path &to) {
        QStringList arguments{command, "-o", toQString(user / to) + '/'};
        for (const Path &file : pathsIn(from))
            arguments << toQString(from / file.filename());
        const double seconds = consoleSeconds(user / "", arguments);
        std::filesystem::remove_all(user / to);
        std::filesystem::create_directory(user / to);
        return seconds;
    };
    const std::size_t count = pathsIn("plain").size();

    double console = byConsole("encrypt", "plain", "sealed");
    user.drop(pathsIn("plain"));
    user.click("changeDestination");
    user.chooseFile(user / "sealed");
    WindowRun run = watchBatch(user, "encryptTab", count, [&] { user.click("encrypt"); });
    printRow("Encrypt " + what, run, peerText("console", console, run));

    console = byConsole("decrypt", "sealed", "opened");
    user.drop(pathsIn("sealed"));
    user.click("decrypt");
    user.find("fileDialog");
    run = watchBatch(user, "decryptTab", count,
                     [&] { user.chooseFile(user / (count == 1 ? "opened/0" : "opened")); });
    printRow("Decrypt " + what, run, peerText("console", console, run));
}

WindowRun watchWizard(const QString &passphrase)
{
    Driver user;
    user.click("createKey");
    user.type("name", "Bench");
    user.type("email", "bench@example.org");
    user.click("next");
    passphrase.isEmpty() ? user.click("noPassphrase") : user.chooseSecret(passphrase);
    const auto *finish = user.find("keyWizard")->findChild<QWidget *>("finish");
    return watch([&] { user.click("next"); }, [finish] { return finish->isVisible(); });
}

void measureKeys(int keys, const QString &passphrase)
{
    WindowRun mean;
    double console = 0;
    double openssl = 0;
    for (int round = 0; round < keys; ++round) {
        const WindowRun run = watchWizard(passphrase);
        mean = {mean.seconds + run.seconds / keys, std::max(mean.longestStall, run.longestStall),
                std::max(mean.growth, run.growth)};
        const ScratchFolder home;
        put(home / "words", passphrase.toUtf8());
        console += consoleSeconds(home.path(),
                                  {"keygen", "--name", "Bench", "--email", "bench@example.org",
                                   passphrase.isEmpty() ? "--no-passphrase" : "--passphrase-file=words"});
        if (passphrase.isEmpty())
            openssl += secondsFor(home.path(), "openssl", {"genrsa", "-out", "key", "4096"});
    }
    QString peers = peerText("console", console / keys, mean);
    if (passphrase.isEmpty())
        peers += "; " + peerText("openssl", openssl / keys, mean);
    printRow(QString("The wizard's 4096-bit key, %1 passphrase, mean of %2")
                 .arg(passphrase.isEmpty() ? "no" : "with a")
                 .arg(keys),
             mean, peers);
}

void measureAll(int gibibytes, int files, int keys)
{
    std::cout << "\n| Work | Window | Peers (their time over ours) | Longest stall | Memory above idle |\n"
                 "| --- | --- | --- | --- | --- |\n";
    if (gibibytes > 0) {
        Driver user("Bench");
        std::filesystem::resize_file(put(user / "plain/0", {}), std::uintmax_t(gibibytes) << 30);
        measureFiles(user, QString("a sparse file of %1 GiB").arg(gibibytes));
    }
    if (files > 0) {
        Driver user("Bench");
        for (int index = 0; index < files; ++index)
            put(user / "plain" / std::to_string(index), seededBytes(4000, index));
        measureFiles(user, QString("%1 small files").arg(files));
    }
    if (keys > 0) {
        measureKeys(keys, {});
        measureKeys(keys, "mellow quartz pigeon harbour");
    }
}

int runBenchmark(const QStringList &arguments, int &argc, char **argv)
{
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false"); // The offscreen platform's remarks.
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"gibibytes", "The size of the large file.", "N", "5"},
                       {"files", "The number of small files.", "N", "1000"},
                       {"keys", "The number of keys to make.", "N", "40"}});
    parser.process(arguments);
    const auto outcome = attempt([&] {
        measureAll(parser.value("gibibytes").toInt(), parser.value("files").toInt(),
                   parser.value("keys").toInt());
    });
    if (!outcome)
        std::cerr << outcome.error().problem() << '\n';
    return outcome ? 0 : 1;
}

const bool isRegistered = registerTest("tst_window", runBenchmark);

} // namespace
