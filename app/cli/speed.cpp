#include "jobs/speed.h"
#include "core/command.h"

namespace coprime::cli {
namespace {

class SpeedCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.option("--bits", "B", m_request.bits,
                      Tr::tr("2048, 3072, 4096 or 8192; by default the first three"));
        syntax.option("--operation", "OP", m_operations, Tr::tr("keygen, private or public; by default all"));
        syntax.option("--kernel", "K", m_request.kernels,
                      Tr::tr("ifma, avx2, gmp, portable, portable32, half-width, or all that run here"));
        syntax.option("--threads", "T", m_request.threads,
                      Tr::tr("The most threads for one operation; by default one for each core"));
        syntax.option("--seconds", "S", m_request.seconds,
                      Tr::tr("The least time for each measurement; 1 by default"));
        syntax.option("--runs", "N", m_request.runs, Tr::tr("The fewest runs for each measurement"));
        syntax.flag("--json", m_json, Tr::tr("Print JSON"));
        syntax.explain(Tr::tr("It uses keys that it throws away, never yours. Example:\n"
                              "  coprime-cli speed --bits 4096 --operation keygen --runs 40"));
    }

    Exit run(Console &console) override
    {
        for (const QString &word : m_operations)
            m_request.operations.push_back(operationNamed(word));
        chooseKernels(console.options().backend.value_or(bignum::BackendKind::Auto));
        if (!m_json)
            m_request.onMeasured = [&](const jobs::Measurement &result) { showRow(result, console); };
        const std::vector<jobs::Measurement> results = console.run(jobs::measureSpeed, m_request);
        if (m_json)
            console.printJson(asJson(results));
        return Exit::Done;
    }

private:
    static jobs::RsaOperation operationNamed(const QString &word)
    {
        using enum jobs::RsaOperation;
        for (const jobs::RsaOperation operation : {Keygen, Private, Public}) {
            if (word == keywordFor(operation))
                return operation;
        }
        fail(ErrorCode::Usage, Tr::tr("There is no operation %1.").arg(inQuotes(word)),
             Tr::tr("Choose from: %1.").arg("keygen, private, public"));
    }

    void chooseKernels(bignum::BackendKind backend)
    {
        const auto isOfAnotherBackend = [&](const QString &name) {
            const bignum::Backend *const kernel = bignum::kernelNamed(name.toStdString());
            return kernel && backend != bignum::BackendKind::Auto &&
                   kernel->name() != bignum::backend(backend).name();
        };
        if (m_request.kernels.contains("all")) {
            m_request.kernels = jobs::availableKernels();
            m_request.kernels.removeIf(isOfAnotherBackend);
        }
        for (const QString &name : m_request.kernels) {
            if (isOfAnotherBackend(name))
                fail(ErrorCode::Usage,
                     Tr::tr("The kernel %1 belongs to another backend.").arg(inQuotes(name)),
                     Tr::tr("Leave out --backend."));
        }
    }

    void showRow(const jobs::Measurement &result, Console &console)
    {
        const auto row = [](const QStringList &cells) {
            QString line;
            for (qsizetype i = 0; i < cells.size(); ++i)
                line += i < 3 ? cells[i].leftJustified(11) : ' ' + cells[i].rightJustified(i < 6 ? 7 : 10);
            return line;
        };
        console.terminal().clearProgress();
        if (!std::exchange(m_hasHeading, true))
            console.print(row({Tr::tr("Backend"), Tr::tr("Kernel"), Tr::tr("Operation"), Tr::tr("Bits"),
                               Tr::tr("Threads"), Tr::tr("Runs"), Tr::tr("Mean ms"), Tr::tr("Median ms")}));
        console.print(
            row({result.backend, result.kernel, keywordFor(result.operation), QString::number(result.bits),
                 QString::number(result.threads), QString::number(result.runs),
                 QString::number(result.meanMs, 'f', 4), QString::number(result.medianMs, 'f', 4)}));
    }

    static QJsonArray asJson(const std::vector<jobs::Measurement> &results)
    {
        QJsonArray items;
        for (const jobs::Measurement &result : results)
            items.append(QJsonObject{{"backend", result.backend},
                                     {"kernel", result.kernel},
                                     {"bits", static_cast<int>(result.bits)},
                                     {"operation", keywordFor(result.operation)},
                                     {"threads", static_cast<int>(result.threads)},
                                     {"runs", static_cast<qint64>(result.runs)},
                                     {"mean_ms", result.meanMs},
                                     {"median_ms", result.medianMs},
                                     {"fastest_ms", result.fastestMs}});
        return items;
    }

    jobs::SpeedRequest m_request;
    QStringList m_operations;
    bool m_json = false;
    bool m_hasHeading = false;
};

} // namespace

CommandPointer makeSpeed()
{
    return std::make_unique<SpeedCommand>();
}

} // namespace coprime::cli
