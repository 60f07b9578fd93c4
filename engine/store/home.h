#pragma once

#include "io/descriptor.h"

#include <vector>

namespace coprime::store {

/// Where one user's keys, contacts and settings live.
struct Home {
    Path privateKeys;
    Path publicKey;
    Path dataFolder;
    Path settingsFile;
    std::vector<Path> providedFolders; ///< Where an administrator puts authorities.

    /// Follows HOME and the XDG variables.
    static Home standard();
    /// Laid out as if `folder` were HOME and no XDG variable of the user's were set.
    static Home under(const Path &folder);

    Path contactsFile() const { return dataFolder / "contacts.json"; }
    Path authorityFile() const { return dataFolder / "authority.json"; }
    Path legacyKeysFile() const { return dataFolder / "keys-2003.pem"; }
    Path backupsFile() const { return dataFolder / "backups.json"; }
};

/// Held while reading, changing and replacing a file of the store, by one thread of one program at a time.
/// Readers need none, because files are replaced whole. Nothing slow or interactive happens under it.
class StoreLock {
public:
    explicit StoreLock(const Home &home);

    /// Atomic and durable. A link, as people use to keep their keys on another disk, stays a link.
    void replace(const Path &file, ByteView content, unsigned mode) const;
    /// Also what a link leads to. It may be absent.
    void remove(const Path &file) const;
    /// Copies a file, privately and durably, to a free name beside it, unless such a copy is there already.
    Path keepCopyOf(const Path &file) const;

private:
    Descriptor m_lock;
    Descriptor m_homeLock;
};

/// False only if the file is certainly absent. A broken link or a closed folder counts as present,
/// so that reading it reports the cause and nothing is written in its place.
bool isPresent(const Path &file);

} // namespace coprime::store
