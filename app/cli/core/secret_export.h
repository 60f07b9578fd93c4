#pragma once

#include "core/console.h"
#include "jobs/keys/backup.h"

namespace coprime::cli {

/// Asks for the export's new password, once it is known that the export can start, and runs it.
void runSecretExport(jobs::SecretExport request, Console &console);

} // namespace coprime::cli
