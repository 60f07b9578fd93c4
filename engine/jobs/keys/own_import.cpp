#include "jobs/keys/own_import.h"

#include "io/message.h"
#include "jobs/keys/health.h"
#include "jobs/keys/key_life.h"
#include "rsa/generate.h"
#include "store/merge.h"

#include <algorithm>

namespace coprime::jobs {
namespace {

/// A key that is too short to sign anything gets its certificate from a key that is then thrown away.
pki::Certificate certificateFor(const rsa::PrivateKey &key, const pki::Identity &identity, Progress &progress)
{
    const pki::Validity validity = pki::Validity::forDays(pki::personDays);
    if (key.publicKey().bits() >= rsa::minSafeKeyBits)
        return pki::selfSignPerson(key, identity, validity);
    const rsa::PrivateKey signer = rsa::generateKey(rsa::minSafeKeyBits, progress);
    return pki::certify({signer, {pki::selfSignAuthority(signer, "Nobody", validity)}},
                        {identity, pki::PublicKey(key.publicKey())}, validity);
}

std::vector<rsa::PrivateKey> notAmong(const store::PrivateKeys &held, std::vector<rsa::PrivateKey> keys)
{
    std::erase_if(keys,
                  [&](const rsa::PrivateKey &key) { return held.holds(pki::PublicKey(key.publicKey())); });
    return keys;
}

bool tellsMore(const store::OwnAuthority &saved, std::optional<store::OwnAuthority> present)
{
    return !present || present->key.publicKey() != saved.key.publicKey() ||
           store::mergeAuthority(*present, saved);
}

} // namespace

OwnImport::OwnImport(const FoundKeys &found, const ImportRequest &request, Context &context)
    : m_found(found), m_request(request), m_context(context), m_change(context, request.setsAside),
      m_newKeys(notAmong(m_change.before(), found.privateKeys)),
      m_newLegacyKeys(notAmong(m_change.before(), found.legacyKeys))
{
}

bool OwnImport::addsKeys() const
{
    const bool isStillInOldFiles = !m_found.legacyKeys.empty() && m_change.before().own.empty() &&
                                   store::isPresent(m_context.home().privateKeys);
    return !m_newKeys.empty() || !m_newLegacyKeys.empty() || isStillInOldFiles;
}

bool OwnImport::changesRecords() const
{
    return std::ranges::any_of(m_found.backups, [&](const BackupRecords &backup) {
        store::Contacts contacts = store::Contacts::load(m_context.home());
        const SecretBytes before = contacts.toFile();
        store::mergeContacts(contacts, backup.contacts);
        return contacts.toFile() != before ||
               (backup.authority &&
                tellsMore(*backup.authority, store::OwnAuthority::load(m_context.home())));
    });
}

void OwnImport::addNeeds(ImportPreview &preview) const
{
    const store::PrivateKeys &before = m_change.before();
    const auto lacksCertificate = [&](const rsa::PrivateKey &key) {
        return m_found.certificatesOf(pki::PublicKey(key.publicKey())).empty();
    };
    preview.holdsPrivateKey = !m_found.privateKeys.empty();
    preview.needsOwnership = !before.own.empty() && (addsKeys() || changesRecords());
    preview.needsIdentity = before.own.empty() && std::ranges::any_of(m_newKeys, lacksCertificate);
    preview.needsPassphrase = before.own.empty() && !before.isProtected() && addsKeys();
}

const SecretBytes &OwnImport::passphrase()
{
    if (!m_passphrase)
        m_passphrase =
            m_change.settlePassphrase(m_change.before().own.empty() ? m_request.passphrase : SecretBytes());
    return *m_passphrase;
}

store::OwnKey OwnImport::toOwnKey(const rsa::PrivateKey &key) const
{
    pki::Certificates certificates = m_found.certificatesOf(pki::PublicKey(key.publicKey()));
    if (certificates.empty()) {
        const store::OwnKeys &own = m_change.before().own;
        const pki::Identity present = own.empty() ? pki::Identity() : own.front().certificate().identity();
        const auto &[name, email] = m_request.identity;
        const pki::Identity identity{name.isEmpty() ? present.name : name,
                                     email.isEmpty() ? present.email : email};
        if (identity.name.isEmpty() || identity.email.isEmpty())
            fail(ErrorCode::Usage,
                 Tr::tr("The private key comes without a certificate, so it needs your name and address."),
                 Tr::tr("Give them with --name and --email."));
        certificates.push_back(certificateFor(key, identity, m_context.progress()));
    }
    return {pki::KeySealer({}).seal(key), std::move(certificates)};
}

void OwnImport::arrangeKeys()
{
    store::PrivateKeys &keys = m_change.keys();
    const bool isFirst = keys.own.empty();
    auto place = keys.own.begin() + static_cast<std::ptrdiff_t>(store::currentCountOf(keys.own));
    for (const rsa::PrivateKey &key : m_newKeys)
        place = keys.own.insert(place, toOwnKey(key)) + 1;
    for (const rsa::PrivateKey &key : m_newLegacyKeys)
        keys.legacy.push_back({pki::PublicKey(key.publicKey()), {pki::KeySealer({}).seal(key)}});

    auto current = keys.own.begin();
    if (m_request.makesCurrent) {
        current = m_found.privateKeys.empty()
                      ? keys.own.end()
                      : std::ranges::find(keys.own, pki::PublicKey(m_found.privateKeys.front().publicKey()),
                                          &store::OwnKey::publicKey);
        if (current == keys.own.end())
            fail(ErrorCode::Refused,
                 Tr::tr("A key of the 2003 RSA tool can be guessed, so it is never current."));
    }
    if (keys.own.empty())
        return;
    // A first key may be weak, because it still opens old files, but not one that is known to be guessable.
    if (isFirst
            ? m_found.backedUp.empty() &&
                  store::Contacts::load(m_context.home()).broken.contains(current->publicKey().fingerprint())
            : current != keys.own.begin())
        checkFitToBeCurrent(current->publicKey(), store::Directory(store::Contacts::load(m_context.home())));
    store::putInFront(keys.own, static_cast<std::size_t>(current - keys.own.begin()));
}

std::vector<Imported> OwnImport::describeKeys() const
{
    const store::Directory directory(m_context.home());
    const store::PrivateKeys &before = m_change.before();
    std::vector<Imported> report;
    for (const rsa::PrivateKey &key : m_found.privateKeys) {
        const pki::PublicKey publicKey(key.publicKey());
        const std::optional<store::Person> person = directory.withFingerprint(publicKey.fingerprint());
        QString text = Tr::tr("You already have the key %1 (%2).");
        if (person && person->role == store::Role::Current &&
            (m_request.makesCurrent || !before.holds(publicKey)))
            text = Tr::tr("Your current key is now %1 (%2).");
        else if (!before.holds(publicKey))
            text = Tr::tr("Added %1 (%2) as a retired key, which opens files that were encrypted to it.");
        QStringList sentences{
            text.arg(publicKey.fingerprint().brief(), person ? person->text() : publicKey.algorithm()),
            whyBroken(publicKey, directory)};
        if (publicKey.bits() < rsa::minSafeKeyBits)
            sentences << Tr::tr("With only %1 bits, it is good for nothing but opening old files.")
                             .arg(publicKey.bits());
        report.push_back({sentences.join(' ').simplified(), person});
    }
    for (const rsa::PrivateKey &key : m_found.legacyKeys) {
        const pki::PublicKey publicKey(key.publicKey());
        const QString text =
            addsKeys() ? Tr::tr("Added %1, a key of the 2003 RSA tool. It only opens that tool's files.")
                       : Tr::tr("You already have the key %1.");
        report.push_back({text.arg(publicKey.fingerprint().brief())});
    }
    return report;
}

QString OwnImport::restoreAuthority(const BackupRecords &backup)
{
    const store::Home &home = m_context.home();
    store::OwnAuthority saved = backup.authority.value();
    const QString name = saved.key.certificate().identity().text();
    const Path spare = home.dataFolder /
                       ("authority-" + saved.key.publicKey().fingerprint().brief().toStdString() + ".json");
    const auto isSame = [&](const std::optional<store::OwnAuthority> &other) {
        return other && other->key.publicKey() == saved.key.publicKey();
    };
    // With the keys set aside, the present copy is under the passphrase that was forgotten.
    const bool takesKey = backup.sharesPassphrase && m_request.setsAside;
    if (backup.sharesPassphrase && (takesKey || !isSame(store::OwnAuthority::load(home))))
        saved.key.stored = pki::KeySealer(passphrase()).seal(saved.key.open({}).value());

    const store::StoreLock lock(home);
    std::optional<store::OwnAuthority> present = store::OwnAuthority::load(home);
    if (present && !isSame(present)) {
        if (store::isPresent(spare))
            lock.keepCopyOf(spare);
        lock.replace(spare, saved.toFile(), 0600);
        return Tr::tr("You run another authority now, so the backup's, %1, was put beside it as %2.")
            .arg(name, inQuotes(spare));
    }
    if (present && !store::mergeAuthority(*present, saved) && !takesKey)
        return Tr::tr("You already have the authority %1.").arg(name);
    if (present && takesKey)
        present->key = saved.key;
    present.value_or(saved).save(home, lock);
    return Tr::tr("Restored your authority %1.").arg(name);
}

std::vector<Imported> OwnImport::run()
{
    ImportPreview needs;
    addNeeds(needs);
    if (needs.needsOwnership && !m_request.isMine && !m_request.makesCurrent)
        fail(
            ErrorCode::Refused,
            m_found.backups.empty()
                ? Tr::tr("This is a private key, and you have a key already. Nothing was imported.")
                : Tr::tr("This is a backup, and you have a key already. Nothing was imported."),
            Tr::tr(
                "If it is your own, add --mine, or --use to make it your current key. Of someone else, import only the public key."));
    arrangeKeys();
    if (addsKeys())
        m_change.sealOpenKeys(passphrase());
    const bool changesKeys =
        addsKeys() || store::toPem(m_change.keys().own) != store::toPem(m_change.before().own);
    const QString copies = changesKeys ? describeCopies(m_change.save(), m_request.setsAside) : QString();

    std::vector<Imported> records;
    for (const BackupRecords &backup : m_found.backups) {
        QStringList notes;
        store::changeContacts(m_context.home(), [&](store::Contacts &contacts) {
            notes = store::mergeContacts(contacts, backup.contacts);
        });
        notes.prepend(
            Tr::tr("Contacts from the backup that you now have: %1.").arg(backup.contacts.people.size()));
        if (backup.authority)
            notes << restoreAuthority(backup);
        for (const QString &note : notes)
            records.push_back({note});
    }
    if (!m_found.backedUp.empty())
        store::noteBackedUp(m_context.home(), m_found.backedUp);

    std::vector<Imported> report = describeKeys();
    if (!copies.isEmpty())
        report.push_back({copies});
    std::ranges::move(records, std::back_inserter(report));
    return report;
}

} // namespace coprime::jobs
