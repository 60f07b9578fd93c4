#pragma once

#include "jobs/context.h"

#include <functional>

namespace coprime::jobs {

enum class FileOperation { Encrypt, Decrypt, Sign };

/// "encrypt", "decrypt" or "sign".
QString keywordFor(FileOperation operation);

struct Throughput {
    FileOperation operation;
    unsigned threads;
    double mibPerSecond;
};

struct FileSpeedRequest {
    unsigned threads = coreCount(); ///< The ciphers are timed on one thread, and on so many.
    double seconds = 1;             ///< For each measurement.
    /// Called on the worker thread as each measurement ends.
    std::function<void(const Throughput &)> onMeasured{};
};

/// Times whole files of 32 MiB in memory, with a key that is thrown away. No disk takes part.
std::vector<Throughput> measureFileSpeed(const FileSpeedRequest &request, Context &context);

} // namespace coprime::jobs
