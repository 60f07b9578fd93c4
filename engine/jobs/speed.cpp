#include "jobs/speed.h"

#include "io/message.h"
#include "rsa/generate.h"

#include <chrono>
#include <cmath>
#include <numeric>

namespace coprime::jobs {
namespace {
namespace speed {

constexpr unsigned maxSeconds = 3600;
constexpr unsigned maxRuns = 1'000'000;
constexpr unsigned maxThreads = 1024;
/// So many that the candidates, which a prime search counts as progress too, do not show.
constexpr std::uint64_t stepsPerMeasurement = 1'000'000'000;

template <typename T>
std::vector<T> orDefault(const std::vector<T> &given, std::initializer_list<T> usual)
{
    return given.empty() ? std::vector<T>(usual) : given;
}

void requireSensible(const SpeedRequest &request)
{
    requireSensibleTiming(request.seconds, request.threads);
    if (request.runs < 1 || request.runs > maxRuns)
        fail(ErrorCode::Usage, Tr::tr("A measurement takes from 1 to %1 runs.").arg(maxRuns));
    std::ranges::for_each(request.bits, rsa::requireKeySize);
}

std::vector<const bignum::Backend *> findKernels(const QStringList &names)
{
    std::vector<const bignum::Backend *> kernels;
    for (const QString &name : names) {
        if (!kernels.emplace_back(bignum::kernelNamed(name.toStdString())))
            fail(ErrorCode::Usage, Tr::tr("No kernel %1 runs on this computer.").arg(inQuotes(name)),
                 Tr::tr("Choose from: %1.").arg(availableKernels().join(", ")));
    }
    return orDefault(kernels, {&bignum::chosenBackend()});
}

class Stopwatch {
public:
    Stopwatch(const SpeedRequest &request, Progress &progress) : m_request(request), m_progress(progress) {}

    Measurement measure(const bignum::Backend &kernel, unsigned bits, RsaOperation operation)
    {
        Measurement result{QString::fromUtf8(kernel.name()), QString::fromUtf8(kernel.kernel()), bits,
                           operation};
        if (operation == RsaOperation::Keygen) {
            result.threads = m_request.threads;
            time(result, [&] { newKey(bits, kernel); });
            return result;
        }
        const rsa::PrivateKey key(numbersOf(bits), kernel);
        // Each run takes the result of the one before, so no two have the same input.
        rsa::Natural value = key.publicKey().apply(rsa::Natural::random(bits - 1));
        if (operation == RsaOperation::Private) {
            result.threads = key.threadsUsed(m_request.threads);
            time(result, [&] { value = key.apply(value, m_request.threads); });
        } else {
            time(result, [&] { value = key.publicKey().apply(value); });
        }
        return result;
    }

private:
    rsa::PrivateKey newKey(unsigned bits, const bignum::Backend &kernel) const
    {
        return rsa::generateKey(bits, m_progress, kernel, m_request.threads);
    }

    const rsa::PrivateNumbers &numbersOf(unsigned bits)
    {
        if (!m_keys.contains(bits))
            m_keys.emplace(bits, newKey(bits, bignum::backend(bignum::BackendKind::Auto)));
        return m_keys.at(bits).numbers();
    }

    double shareDone(double totalMs, std::size_t runs) const
    {
        const double ofTime =
            m_request.seconds > 0 && runs < maxRuns ? totalMs / 1000 / m_request.seconds : 1;
        return std::min({ofTime, static_cast<double>(runs) / m_request.runs, 1.0});
    }

    void time(Measurement &result, const std::function<void()> &operation) const
    {
        using Clock = std::chrono::steady_clock;
        std::vector<double> times;
        double totalMs = 0;
        for (std::uint64_t steps = 0; steps < stepsPerMeasurement;) {
            const Clock::time_point start = Clock::now();
            operation();
            totalMs +=
                times.emplace_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
            const std::uint64_t before = steps;
            steps = static_cast<std::uint64_t>(shareDone(totalMs, times.size()) * stepsPerMeasurement);
            m_progress.advance(steps - before);
        }
        std::ranges::sort(times);
        result.runs = times.size();
        result.meanMs = totalMs / static_cast<double>(times.size());
        result.medianMs = std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]);
        result.fastestMs = times.front();
    }

    const SpeedRequest &m_request;
    Progress &m_progress;
    std::map<unsigned, rsa::PrivateKey> m_keys;
};

} // namespace speed
} // namespace

QString keywordFor(RsaOperation operation)
{
    return std::array{"keygen", "private", "public"}.at(static_cast<std::size_t>(operation));
}

void requireSensibleTiming(double seconds, unsigned threads)
{
    using namespace speed;
    if (std::isnan(seconds) || seconds < 0 || seconds > maxSeconds)
        fail(ErrorCode::Usage, Tr::tr("A measurement takes from 0 to %1 seconds.").arg(maxSeconds));
    if (threads < 1 || threads > maxThreads)
        fail(ErrorCode::Usage, Tr::tr("The number of threads must be from 1 to %1.").arg(maxThreads));
}

QStringList availableKernels()
{
    QStringList names;
    for (const std::string_view name : bignum::kernelNames()) {
        if (bignum::kernelNamed(name))
            names << QString::fromUtf8(name);
    }
    return names;
}

std::vector<Measurement> measureSpeed(const SpeedRequest &request, Context &context)
{
    using enum RsaOperation;
    speed::requireSensible(request);
    const auto kernels = speed::findKernels(request.kernels);
    const auto sizes = speed::orDefault(request.bits, {2048U, 3072U, 4096U});
    const auto operations = speed::orDefault(request.operations, {Keygen, Private, Public});
    context.progress().addToTotal(kernels.size() * sizes.size() * operations.size() *
                                  speed::stepsPerMeasurement);

    speed::Stopwatch stopwatch(request, context.progress());
    std::vector<Measurement> results;
    for (const bignum::Backend *kernel : kernels) {
        for (const unsigned bits : sizes) {
            for (const RsaOperation operation : operations) {
                results.push_back(stopwatch.measure(*kernel, bits, operation));
                if (request.onMeasured)
                    request.onMeasured(results.back());
            }
        }
    }
    return results;
}

} // namespace coprime::jobs
