// The only ways in which private keys leave the store. Each is under a password of its own.
#pragma once

#include "jobs/context.h"

#include <QStringList>

namespace coprime::jobs {

enum class SecretFormat {
    Backup,       ///< An age file with all keys, contacts, trust decisions and the authority.
    Paper,        ///< A PDF with all keys.
    Pkcs12,       ///< One identity, for mail programs and phones, in ciphers that all of them read.
    Pkcs12Modern, ///< The same under AES.
};

struct SecretExport {
    SecretFormat format = SecretFormat::Backup;
    SecretBytes password;
    Destination destination;
    QString who{}; ///< For PKCS #12: one of the user's keys, if not the current one.
};

/// Fails if the export could not start, so that nobody chooses a password in vain.
void checkSecretExport(const SecretExport &request, Context &context);
/// Returns what the user should know, safe to show.
QStringList exportSecrets(const SecretExport &request, Context &context);

} // namespace coprime::jobs
