#pragma once

#include "age/recipient.h"

namespace coprime::age {

Recipient x25519Recipient(const X25519Key &key);
Recipient ed25519Recipient(const Ed25519Key &key);

struct X25519PrivateKey {
    SecretBytes scalar;
    X25519Key publicKey;
};

Identity x25519Identity(const X25519PrivateKey &key);
/// The seed is the private key of RFC 8032.
Identity ed25519Identity(ByteView seed, const Ed25519Key &key);

/// Every AGE-SECRET-KEY-1… in a key file, as age-keygen writes it. Empty for any other kind of file.
std::vector<X25519PrivateKey> findPrivateKeys(ByteView keyFile);

} // namespace coprime::age
