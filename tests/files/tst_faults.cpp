#include "support/office.h"

namespace coprime::test {

/// Makes each file operation of each job go wrong in turn, in each way.
class TestFaults : public QObject {
    Q_OBJECT

    static Finished runWithFault(const Office &office, const QString &command, const QString &fault, int call,
                                 bool lacksTmpfile)
    {
        QStringList words{"LD_PRELOAD=" FAULT_LIBRARY, "FAULT=" + fault, "FAULT_AT=" + QString::number(call),
                          "HOME=" + toQString(Office::homeOf("ada"))};
        if (lacksTmpfile)
            words << "FAULT_NO_TMPFILE=1";
        return runIn(office.path(), "env", words << builtProgram("coprime-cli") << command.split(' '));
    }

private slots:
    void leaveTheOldOrTheWholeResult_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("setUp");   // Fills the folder "out" with what it held before.
        QTest::addColumn<QString>("isWhole"); // Succeeds if it holds the whole result.
        QTest::addColumn<bool>("lacksTmpfile");
        const auto row = [](const char *name, const char *command, const char *setUp, const char *isWhole,
                            bool lacksTmpfile = false) {
            QTest::newRow(name) << command << setUp << isWhole << lacksTmpfile;
        };
        const char *const opens = "ada decrypt -o - out/x | cmp - in/file";
        row("encrypt", "encrypt -o out/x in/file", "true", opens);
        row("encrypt, no O_TMPFILE", "encrypt --force -o out/x in/file", "echo old >out/x", opens, true);
        row("decrypt", "decrypt --force -o out/x in/file.age", "echo old >out/x", "cmp out/x in/file");
        row("pack", "encrypt --sign -o out/x in/tree", "true",
            "ada decrypt --force -o check out/x; diff -r check/tree in/tree");
        row("unpack", "decrypt --force -o out in/tree.tar.age", "mkdir out/tree; echo old >out/tree/old",
            "diff -r out/tree in/tree");
        row("zip", "encrypt --zip -o out/x in/tree", "true", "ada inspect out/x | grep -q tree/z");
        row("unzip", "decrypt --password-file in/password -o out in/tree.zip", "true",
            "diff -r out/tree in/tree");
        row("reencrypt", "reencrypt --add Bob out/x", "cp in/file.age out/x",
            "bob decrypt -o - out/x | cmp - in/file");
    }

    void leaveTheOldOrTheWholeResult()
    {
        QFETCH(QString, command);
        QFETCH(QString, setUp);
        QFETCH(QString, isWhole);
        QFETCH(bool, lacksTmpfile);
        const Office office;
        put(office / "in/file", seededBytes(600'000));
        put(office / "in/tree/deep/large", seededBytes(270'000));
        put(office / "in/tree/z", "small");
        VERIFY_RUNS(
            "cd in; ln -s z tree/link; ada encrypt file; ada encrypt --sign tree; ada encrypt --zip tree >password; cd ..; mkdir out;" +
            setUp + "; cp -a out old");
        const QStringList inputs = describeTree(office / "in");
        const QStringList old = describeTree(office / "old", false);
        const auto outputs = [&](bool withStaging) {
            QStringList names = describeTree(office / "out", false);
            names.removeIf(
                [&](const QString &name) { return !withStaging && name.startsWith(".coprime-staging-"); });
            return names;
        };

        const std::map<QString, QByteArray> messages{{"read", "the disk reported an error"},
                                                     {"write", "the disk reported an error"},
                                                     {"full", "the disk is full"},
                                                     {"cancel", "Cancelled"},
                                                     {"kill", ""}};
        for (const auto &[fault, words] : messages) {
            int failures = 0;
            for (int call = 1;; ++call) {
                const Finished run = runWithFault(office, command, fault, call, lacksTmpfile);
                const QByteArray where =
                    fault.toUtf8() + " at " + QByteArray::number(call) + ": " + run.errors;
                failures += run.exitCode != 0;
                QVERIFY2(run.exitCode == 0 || run.errors.contains(words), where);
                // Only a kill may leave a staging folder, which the next run sweeps away.
                QVERIFY2((fault == "kill" && run.exitCode != 0) || outputs(true) == outputs(false), where);
                if (run.exitCode == 0 || outputs(false) != old)
                    QVERIFY2(office.run(isWhole + "; rm -rf out/*; cp -a old/. out").exitCode == 0, where);
                if (!run.errors.contains("[fault]"))
                    break;
            }
            QVERIFY2(failures >= 2, qPrintable(fault));
            QCOMPARE(describeTree(office / "in"), inputs);
        }
    }
};

COPRIME_TEST(TestFaults)

} // namespace coprime::test

#include "tst_faults.moc"
