#pragma once

#include "age/recipient.h"

namespace coprime::age {

/// The same as age's: 256 MiB, and about a second.
constexpr unsigned defaultWorkFactor = 18;
constexpr unsigned mostWorkFactor = 22;

/// It must be a file's only recipient.
Recipient passwordRecipient(SecretBytes password, unsigned workFactor = defaultWorkFactor);
Identity passwordIdentity(SecretBytes password);

/// Whether a password opens the file. Fails if its stanza is malformed, asks for too much work, or is not
/// alone: others could then forge a file that seems to come from someone who knows the password.
bool needsPassword(const Header &header);

} // namespace coprime::age
