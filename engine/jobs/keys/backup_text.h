// What a backup holds inside its encryption: PEM blocks, so that age and openssl alone can get the keys out.
#pragma once

#include "pki/key_file.h"
#include "store/contacts.h"
#include "store/own_authority.h"
#include "store/private_keys.h"

namespace coprime::jobs {

/// All that a backup holds besides the user's keys.
struct BackupRecords {
    store::Contacts contacts;
    std::optional<store::OwnAuthority> authority{};
    /// The authority had the user's own passphrase. It travels without one, and gets the user's again.
    bool sharesPassphrase = false;

    static BackupRecords from(const std::vector<pki::PemBlock> &records, const Path &file);
};

/// The keys alone, sealed as they are given.
SecretBytes toKeyText(const store::PrivateKeys &keys);
SecretBytes toBackupText(const store::PrivateKeys &keys, const BackupRecords &records);

/// Fails if it is a backup in a later format.
bool startsLikeBackup(ByteView text);

} // namespace coprime::jobs
