#pragma once

#include "jobs/files/addressees.h"
#include "jobs/files/encryptor.h"
#include "jobs/files/reencrypt.h"
#include "jobs/files/unlocker.h"

#include <set>

namespace coprime::jobs {

/// Works out each file's new readers, as ReencryptRequest describes. Files that come to the same readers
/// share one Encryptor and one question. Safe on several threads at once.
class ReaderChange {
public:
    /// Fails for a request that makes no sense, or that names someone unknown.
    ReaderChange(const ReencryptRequest &request, Context &context);

    struct Readers {
        std::shared_ptr<const Encryptor> encryptor;
        QStringList dropped;
    };
    Readers readersFor(const age::Reader &file, const Unlocker::Opened &opened);

private:
    store::People resolveNames();
    std::vector<Addressee> presentReaders(const age::Header &header, const Unlocker::Opened &opened) const;
    QStringList keptReaders(const std::vector<Addressee> &present, bool hadPassword);
    void agreeToLose(const QString &names);
    std::shared_ptr<const Encryptor> encryptorFor(const QStringList &who, bool armor);
    bool isRemoved(const Addressee &addressee) const;

    const ReencryptRequest &m_request;
    Context &m_context;
    std::set<pki::Fingerprint> m_removed;
    QStringList m_removedLabels;
    bool m_includesSelf;
    AddressBook m_book;
    std::mutex m_mutex;
    std::map<QString, bool> m_agreed;
    std::map<std::pair<QStringList, bool>, Result<std::shared_ptr<const Encryptor>>> m_encryptors;
};

} // namespace coprime::jobs
