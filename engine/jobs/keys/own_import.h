#pragma once

#include "jobs/keys/found_keys.h"
#include "jobs/keys/key_change.h"

namespace coprime::jobs {

/// The part of an import that only the user's word allows: private keys, and what a backup holds.
class OwnImport {
public:
    OwnImport(const FoundKeys &found, const ImportRequest &request, Context &context);

    /// Fills in what has to be asked before run().
    void addNeeds(ImportPreview &preview) const;
    std::vector<Imported> run();

private:
    bool addsKeys() const;
    bool changesRecords() const;
    store::OwnKey toOwnKey(const rsa::PrivateKey &key) const;
    void arrangeKeys();
    std::vector<Imported> describeKeys() const;
    QString restoreAuthority(const BackupRecords &backup);
    const SecretBytes &passphrase();

    const FoundKeys &m_found;
    const ImportRequest &m_request;
    Context &m_context;
    KeyChange m_change;
    std::vector<rsa::PrivateKey> m_newKeys;
    std::vector<rsa::PrivateKey> m_newLegacyKeys;
    std::optional<SecretBytes> m_passphrase;
};

} // namespace coprime::jobs
