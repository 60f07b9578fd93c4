#pragma once

#include "store/legacy_keys.h"
#include "store/own_keys.h"

#include <set>

namespace coprime::store {

/// All that the user's one passphrase protects.
struct PrivateKeys {
    OwnKeys own;
    LegacyKeys legacy;

    static PrivateKeys load(const Home &home);
    bool isEmpty() const { return own.empty() && legacy.empty(); }
    bool isProtected() const;
    bool holds(const pki::PublicKey &key) const;
};

/// Like saveOwnKeys(). Wherever it is interrupted, one passphrase opens every key: the old or the new.
/// Returns the copies that it has kept of the 2003 tool's files.
std::vector<Path> savePrivateKeys(const Home &home, const PrivateKeys &before, const PrivateKeys &after);

/// Starts afresh with these keys. What the files held, readable or not, stays under the returned names.
std::vector<Path> setAsidePrivateKeys(const Home &home, const PrivateKeys &fresh);

/// The keys that a backup is known to hold.
std::set<pki::Fingerprint> loadBackedUp(const Home &home);
void noteBackedUp(const Home &home, const std::vector<pki::Fingerprint> &keys);

} // namespace coprime::store
