#pragma once

#include "jobs/context.h"
#include "rsa/generate.h"

namespace coprime::jobs {

/// What becomes of the keys that the user already has.
enum class OldKeys {
    MustNotExist,
    Retire,   ///< They stay, for old files. Their passphrase is asked for, and protects the new key too.
    SetAside, ///< For a forgotten passphrase or an unreadable file: it is kept, intact, under another name.
};

struct CreateKeyRequest {
    pki::Identity identity;
    unsigned bits = rsa::defaultKeyBits;
    /// Empty for none. When retiring, it is used only if the old keys have none, and then protects them too.
    SecretBytes passphrase{};
    OldKeys oldKeys = OldKeys::MustNotExist;
};

struct CreatedKey {
    store::Person person;
    bool isProtected = false;
    QString oldFiles; ///< Where they are now, if they were set aside or were the 2003 tool's. Safe to show.
};

/// Makes a key pair and its certificate, and stores them as the current key, unlocked.
CreatedKey createKey(const CreateKeyRequest &request, Context &context);

struct FreshKey {
    rsa::PrivateKey key;
    pki::StoredKey stored;
};

/// Finds a key and seals it under the passphrase, both at once.
FreshKey generateSealedKey(unsigned bits, ByteView passphrase, Progress &progress);

} // namespace coprime::jobs
