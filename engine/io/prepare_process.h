#pragma once

#include "base/secret.h"

#include <csignal>

namespace coprime {

/// The first thing that each program does.
inline void prepareProcess()
{
    forbidCoreDumps();
    // A closed pipe or a limit on file size is then an error that names its cause.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

} // namespace coprime
