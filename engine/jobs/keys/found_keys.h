// The first half of an import: reading, which stores nothing.
#pragma once

#include "jobs/import_keys.h"
#include "jobs/keys/backup_text.h"

namespace coprime::jobs {

/// Everything in the input, unlocked. Each private key is in it once.
struct FoundKeys {
    std::vector<rsa::PrivateKey> privateKeys;
    std::vector<rsa::PrivateKey> legacyKeys;
    store::People people;
    pki::Certificates certificates;
    std::vector<pki::Crl> crls;
    std::vector<BackupRecords> backups;
    std::vector<pki::Fingerprint> backedUp; ///< The keys that came from a backup or from paper.

    /// For this key: the one to use, its issuers', then its other ones. Empty if it came without any.
    pki::Certificates certificatesOf(const pki::PublicKey &key) const;
    std::vector<FoundItem> items() const;
};

FoundKeys findKeys(const ImportRequest &request, Context &context);

} // namespace coprime::jobs
