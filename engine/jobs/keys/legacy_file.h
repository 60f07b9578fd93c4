// Encrypted files of the 2003 RSA tool: one decimal number a line, each the raw RSA encryption of a run of
// three-digit character codes. Nothing protects them against changes, and they are never written.
#pragma once

#include "base/progress.h"
#include "io/stream.h"
#include "rsa/private_key.h"

#include <QString>

namespace coprime::jobs {

/// How many bytes from the start of a file looksLikeLegacyFile() wants to see.
constexpr std::size_t legacySniffSize = 256;

bool looksLikeLegacyFile(ByteView start);

/// Fails unless one of the keys, which are all the 2003 tool's, turns every line into valid codes.
SecretBytes decryptLegacyFile(Source &encrypted, const std::vector<rsa::PrivateKey> &keys,
                              Progress &progress);

/// What to say of every such file.
QString legacyFileWarning();

} // namespace coprime::jobs
