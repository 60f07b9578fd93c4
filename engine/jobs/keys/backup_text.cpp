#include "jobs/keys/backup_text.h"

#include "io/message.h"

namespace coprime::jobs {
namespace {

constexpr std::string_view backupMark = "Coprime backup, format ";
constexpr std::string_view backupVersion = "1\n";
constexpr std::string_view contactsLabel = "COPRIME CONTACTS";
constexpr std::string_view authorityLabel = "COPRIME AUTHORITY";
constexpr std::string_view openedAuthorityLabel = "COPRIME OPENED AUTHORITY";

} // namespace

BackupRecords BackupRecords::from(const std::vector<pki::PemBlock> &records, const Path &file)
{
    BackupRecords found;
    for (const pki::PemBlock &block : records) {
        if (block.label == contactsLabel) {
            found.contacts = store::Contacts::parse(block.der, file);
        } else if (block.label == authorityLabel || block.label == openedAuthorityLabel) {
            found.authority = store::OwnAuthority::parse(block.der, file);
            found.sharesPassphrase = block.label == openedAuthorityLabel;
        }
    }
    return found;
}

SecretBytes toKeyText(const store::PrivateKeys &keys)
{
    SecretBytes text = store::toPem(keys.own);
    for (const store::LegacyKey &key : keys.legacy)
        append(text, pki::toPem(pki::legacyKeyLabel, key.sealed.front().der()));
    return text;
}

SecretBytes toBackupText(const store::PrivateKeys &keys, const BackupRecords &records)
{
    SecretBytes text = toSecret(asBytes(backupMark));
    append(text, asBytes(backupVersion));
    append(text, toKeyText(keys));
    append(text, pki::toPem(contactsLabel, records.contacts.toFile()));
    if (records.authority)
        append(text, pki::toPem(records.sharesPassphrase ? openedAuthorityLabel : authorityLabel,
                                records.authority->toFile()));
    return text;
}

bool startsLikeBackup(ByteView text)
{
    if (!asText(text).starts_with(backupMark))
        return false;
    if (!asText(text).substr(backupMark.size()).starts_with(backupVersion))
        fail(ErrorCode::WrongFormat, Tr::tr("The backup was written by a newer version of Coprime."),
             Tr::tr("Update Coprime."));
    return true;
}

} // namespace coprime::jobs
