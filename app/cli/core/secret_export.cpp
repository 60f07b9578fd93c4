#include "core/secret_export.h"

namespace coprime::cli {

void runSecretExport(jobs::SecretExport request, Console &console)
{
    console.run(jobs::checkSecretExport, request);
    request.password = console.answers().newSecret(jobs::SecretKind::FilePassword);
    console.note(console.run(jobs::exportSecrets, request).join('\n'));
}

} // namespace coprime::cli
