// The timing experiments of Biswas et al. (2003), and three more, on one thread and throw-away keys.
#pragma once

#include "jobs/context.h"

#include <functional>

namespace coprime::jobs {

enum class Experiment {
    BlockLength, ///< At 1024 bits.
    KeySize,     ///< Each size with each block length that fits it.
    Crt,         ///< A plain exponentiation against the private operation of the other jobs.
    Limbs,       ///< The portable kernel on limbs of 32 and of 64 bits.
    FileFormat,  ///< Raw RSA against an age file.
};

/// How the text is decrypted.
enum class Method { Plain, Crt, Age };

/// For scripts: "block-length", "plain" and so on.
QString keywordFor(Experiment experiment);
QString keywordFor(Method method);

/// The times are for the whole text, from bytes to numbers and back, and means over several runs if it is
/// quick.
struct StudyRow {
    Experiment experiment = Experiment::BlockLength;
    QString backend{};
    QString kernel{};
    Method method = Method::Plain;
    unsigned bits = 0;
    std::size_t blockLength = 0;      ///< In characters. 0 for an age file.
    std::optional<double> keygenMs{}; ///< For Experiment::KeySize: the mean of several keys.
    double encryptMs = 0;
    double decryptMs = 0;
};

struct StudyRequest {
    unsigned characters = 10'000;
    /// Called on the worker thread as each row is ready.
    std::function<void(const StudyRow &)> onMeasured{};
};

/// Runs on each backend that is built in. Fails if a text does not come back as it was.
std::vector<StudyRow> runStudy(const StudyRequest &request, Context &context);

} // namespace coprime::jobs
