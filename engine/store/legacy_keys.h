// Keys of the 2003 RSA tool, whose files had the same two names. They came from a clock-seeded generator,
// so they are kept apart from the user's own keys, and only open that tool's files.
#pragma once

#include "pki/public_key.h"
#include "pki/stored_key.h"
#include "store/home.h"
#include "store/person.h"

namespace coprime::store {

enum class LegacyFile {
    None,
    Public,  ///< e and then n, in decimal.
    Private, ///< d, in decimal.
};

LegacyFile legacyKindOf(ByteView content);

/// The key in one of the two files. Its other half is looked for among `others`, and then beside it.
rsa::PrivateKey readLegacyKey(ByteView content, const Path &file, std::vector<Path> others = {});

struct LegacyKey {
    pki::PublicKey publicKey;
    /// One copy. While the passphrase is being changed, one under the old and one under the new.
    std::vector<pki::StoredKey> sealed;

    bool isProtected() const;
    /// Nothing if the passphrase is wrong.
    std::optional<rsa::PrivateKey> open(ByteView passphrase) const;
    /// For lists.
    Person person() const;
};

using LegacyKeys = std::vector<LegacyKey>;

/// Those that are stored, and the one in ~/.rsaprivate and ~/.rsapublic if these are still the old tool's.
LegacyKeys loadLegacyKeys(const Home &home);
/// The content of Home::legacyKeysFile().
SecretBytes toPem(const LegacyKeys &keys);

} // namespace coprime::store
