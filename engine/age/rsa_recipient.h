#pragma once

#include "age/recipient.h"
#include "rsa/private_key.h"

namespace coprime::age {

Recipient rsaRecipient(const rsa::PublicKey &key);

/// Calls `unlock` only for a stanza that carries the key's tag.
Identity rsaIdentity(const rsa::PublicKey &key, std::function<rsa::PrivateKey()> unlock);

} // namespace coprime::age
