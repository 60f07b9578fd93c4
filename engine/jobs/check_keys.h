#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct Finding {
    QString text;        ///< What is wrong and what to do, safe to show.
    bool isFault = true; ///< Otherwise it is advice.
};

struct CheckReport {
    QString subject;
    std::vector<Finding> findings;
    bool offersRebuild = false; ///< rebuildPublicKey() would mend it.

    bool isOk() const;
};

/// Proves that ~/.rsaprivate and ~/.rsapublic belong together and that each key is sound.
/// There is a report for each key, and the last is for the public file.
std::vector<CheckReport> checkKeyPair(Context &context);

/// Writes ~/.rsapublic anew from ~/.rsaprivate.
void rebuildPublicKey(Context &context);

} // namespace coprime::jobs
