#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct KeyList {
    store::People people; ///< The current key, the retired ones, then everyone else by name.
    std::map<QString, std::vector<pki::Fingerprint>> groups;
    std::vector<pki::Fingerprint> alwaysIncluded;
    bool isProtected = false; ///< The user's keys have a passphrase.
    QString expiryWarning;    ///< Set from a month before the user's certificate ends.
    bool needsBackup = false; ///< No backup is known to hold the current key.
    QString legacyProblem{};  ///< Why the keys of the 2003 tool cannot be read, if there are any.

    /// Null if the user has no key yet.
    const store::Person *current() const
    {
        return !people.empty() && people.front().role == store::Role::Current ? &people.front() : nullptr;
    }
};

KeyList listKeys(Context &context);

/// Empty until a month before the certificate ends.
QString expiryWarningFor(const pki::Certificate &own);

} // namespace coprime::jobs
