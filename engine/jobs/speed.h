#pragma once

#include "jobs/context.h"

#include <functional>

namespace coprime::jobs {

enum class RsaOperation { Keygen, Private, Public };

/// "keygen", "private" or "public".
QString keywordFor(RsaOperation operation);

/// The time on the clock that one operation took, over many runs.
struct Measurement {
    QString backend;
    QString kernel;
    unsigned bits = 0;
    RsaOperation operation = RsaOperation::Keygen;
    unsigned threads = 1; ///< Those that worked on each operation.
    std::size_t runs = 0;
    double meanMs = 0;
    double medianMs = 0;
    double fastestMs = 0;
};

/// Every combination of a kernel, a size and an operation is measured. An empty list stands for its default.
struct SpeedRequest {
    QStringList kernels;                  ///< By default that of the chosen backend.
    std::vector<unsigned> bits;           ///< By default 2048, 3072 and 4096.
    std::vector<RsaOperation> operations; ///< By default all.
    unsigned threads = coreCount();       ///< The most that one operation may use.
    /// A measurement goes on until it has had both, or a million runs.
    double seconds = 1;
    unsigned runs = 1;
    /// Called on the worker thread as each measurement ends.
    std::function<void(const Measurement &)> onMeasured;
};

/// Fails with Usage for a length or a number of threads that no measurement takes.
void requireSensibleTiming(double seconds, unsigned threads);

/// The kernels that run on this computer, fastest first.
QStringList availableKernels();

/// Times RSA as the other jobs run it, with blinding, the check of each result and all Miller-Rabin rounds,
/// on keys that are thrown away.
std::vector<Measurement> measureSpeed(const SpeedRequest &request, Context &context);

} // namespace coprime::jobs
