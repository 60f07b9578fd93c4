#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct Finding {
    QString text;        ///< What is wrong and what to do, safe to show.
    bool isFault = true; ///< Otherwise it is advice.
};

struct CheckReport {
    QString subject;
    std::vector<Finding> findings{};
    bool offersRebuild = false; ///< rebuildPublicKey() would mend it.
    bool isContact = false;
    std::optional<pki::Fingerprint> key{};

    bool isOk() const;
};

/// Proves that ~/.rsaprivate and ~/.rsapublic belong together and that each key is sound.
/// There is a report for each key, and the last is for the public file.
std::vector<CheckReport> checkKeyPair(Context &context);

struct HealthRequest {
    std::vector<Path> files{}; ///< Without any: the user's key pair, and then all contacts.
    std::optional<bignum::BackendKind> backend{}; ///< If it is not that of the settings.
};

/// A key that a shared factor gives away is from then on known to be broken.
std::vector<CheckReport> checkHealth(const HealthRequest &request, Context &context);

/// Writes ~/.rsapublic anew from ~/.rsaprivate.
void rebuildPublicKey(Context &context);

} // namespace coprime::jobs
