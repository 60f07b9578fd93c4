#pragma once

#include "jobs/context.h"

namespace coprime::test {

/// A job's context in the home under a folder, with nobody to ask. The test's target links coprime-jobs.
struct SilentContext : jobs::Prompter {
    explicit SilentContext(const Path &folder) : home(store::Home::under(folder)) {}

    SecretBytes askSecret(const jobs::SecretQuestion &) override
    {
        throw Error(ErrorCode::Usage, "Nobody is there.");
    }
    bool confirm(const QString &) override { return false; }

    store::Home home;
    jobs::Keyring keyring;
    Progress progress;
    jobs::Context context{home, keyring, *this, progress};
};

} // namespace coprime::test
