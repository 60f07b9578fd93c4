#include "kernels/tested.h"
#include "sample_key.h"
#include "support/process.h"
#include "support/testing.h"

namespace coprime::test {

/// Runs probe/main.cpp under Valgrind. docs/side-channels.md says what that proves.
class TestConstantTime : public QObject {
    Q_OBJECT

    static constexpr int reported = 99;

    static Finished probe(const QString &kernel, const QString &task)
    {
        return runIn(".", "valgrind",
                     {"--quiet", "--error-exitcode=" + QString::number(reported), "--exit-on-first-error=yes",
                      COPRIME_SECRETS_PROBE, kernel, task},
                     keyAsText(sampleKey().numbers()));
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAM("valgrind"); }

    void nothingDependsOnASecret_data()
    {
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<QString>("task");
        for (const bignum::Backend *backend : testedKernels()) {
            const QString kernel = QString::fromStdString(std::string(backend->kernel()));
            if (kernel == "ifma") // Valgrind has no AVX-512.
                continue;
            for (const QString task : {"private", "unpadding", "keygen"})
                QTest::newRow(qPrintable(kernel + ' ' + task)) << kernel << task;
        }
    }

    void nothingDependsOnASecret()
    {
        QFETCH(QString, kernel);
        QFETCH(QString, task);
        VERIFY_EXIT(probe(kernel, task), 0);
    }

    void aLeakIsCaught()
    {
        const QString kernel = QString::fromStdString(std::string(testedKernels().back()->kernel()));
        const Finished branch = probe(kernel, "leaky-branch");
        VERIFY_EXIT(branch, reported);
        QVERIFY2(branch.errors.contains("powerVarTime") || branch.errors.contains("raiseVarTime"),
                 branch.errors);
        const Finished address = probe(kernel, "leaky-address");
        VERIFY_EXIT(address, reported);
        QVERIFY2(address.errors.contains("Use of uninitialised value"), address.errors);
    }
};

COPRIME_TEST(TestConstantTime)

} // namespace coprime::test

#include "tst_constant_time.moc"
