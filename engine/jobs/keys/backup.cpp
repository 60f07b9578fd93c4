#include "jobs/keys/backup.h"

#include "age/password_recipient.h"
#include "age/writer.h"
#include "io/message.h"
#include "jobs/keys/backup_text.h"
#include "jobs/keys/key_change.h"
#include "jobs/keys/paper.h"
#include "jobs/who.h"
#include "pki/pkcs12.h"

namespace coprime::jobs {
namespace {

bool isPkcs12(SecretFormat format)
{
    return format == SecretFormat::Pkcs12 || format == SecretFormat::Pkcs12Modern;
}

std::unique_ptr<OutputFile> openSecretOutput(const SecretExport &request, Context &context)
{
    if (!request.who.isEmpty() && !isPkcs12(request.format))
        fail(ErrorCode::Usage, Tr::tr("A backup holds all of your keys, so none can be named."));
    const bool hasOnlyAuthority =
        request.format == SecretFormat::Backup && store::isPresent(context.home().authorityFile());
    if (isPkcs12(request.format) || (store::PrivateKeys::load(context.home()).isEmpty() && !hasOnlyAuthority))
        context.currentKey(); // Fails if there is none.
    if (request.destination.path.empty() || isTerminal(request.destination.path))
        fail(ErrorCode::Usage, Tr::tr("This is not text, so it needs a file to go to."),
             Tr::tr("Name one with -o."));
    context.storeGuard().checkOutput(request.destination.path);
    return std::make_unique<OutputFile>(request.destination.path,
                                        OutputOptions{.replace = request.destination.replace});
}

std::vector<pki::Credentials> credentialsFor(const QString &who, Context &context)
{
    const store::OwnKeys &keys = context.directory().ownKeys();
    const store::Person person = resolvePerson(
        who.isEmpty() ? keys.front().publicKey().fingerprint().hex() : who, context.directory());
    if (!person.isOwn())
        fail(ErrorCode::Refused,
             Tr::tr("%1 is not one of your own keys, so there is no private key to export.")
                 .arg(person.text()));
    std::vector<pki::Credentials> credentials;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (who.isEmpty() ? index < store::currentCountOf(keys)
                          : keys[index].publicKey().fingerprint() == person.fingerprint)
            credentials.push_back({context.unlock(keys[index]), keys[index].chain()});
    }
    return credentials;
}

/// Takes the user's passphrase off the keys in memory.
void unlockAll(store::PrivateKeys &keys, Context &context)
{
    for (store::OwnKey &key : keys.own)
        key.stored = pki::KeySealer({}).seal(context.unlock(key));
    for (store::LegacyKey &key : keys.legacy)
        key.sealed = {pki::KeySealer({}).seal(unlockLegacyKey(key, context))};
    context.progress().throwIfCancelled();
}

BackupRecords recordsToSave(Context &context, QStringList &notes)
{
    BackupRecords records{store::Contacts::load(context.home()), store::OwnAuthority::load(context.home())};
    if (!records.authority || !records.authority->key.stored.isProtected())
        return records;
    pki::StoredKey &stored = records.authority->key.stored;
    const std::optional<SecretBytes> passphrase = context.keyring().passphrase();
    std::optional<pki::StoredKey> opened = passphrase ? stored.decrypted(*passphrase) : std::nullopt;
    records.sharesPassphrase = opened.has_value();
    if (opened)
        stored = std::move(*opened);
    else
        notes << Tr::tr("Your authority is in it too, and keeps its own passphrase.");
    return records;
}

store::People peopleWith(const store::PrivateKeys &keys)
{
    store::People people;
    for (const store::OwnKey &key : keys.own)
        people.emplace_back(key.certificate());
    for (const store::LegacyKey &key : keys.legacy)
        people.push_back(key.person());
    return people;
}

QStringList writeBackup(const SecretExport &request, ByteView password, OutputFile &output, Context &context)
{
    KeyChange copy(context); // It is never saved.
    unlockAll(copy.keys(), context);
    const store::People people = peopleWith(copy.keys());
    QStringList notes;
    if (request.format == SecretFormat::Paper) {
        copy.sealOpenKeys(password);
        output.write(asBytes(makePaper(asText(toKeyText(copy.keys())), people).toStdString()));
        notes << Tr::tr(
            "Print it. It holds your keys but not your contacts, and is of no use without its password.");
    } else {
        notes << Tr::tr(
            "The backup holds your keys and contacts. Keep it on another disk: its password alone restores it.");
        const SecretBytes text = toBackupText(copy.keys(), recordsToSave(context, notes));
        MemorySource source(text);
        age::encrypt(std::array{age::passwordRecipient(toSecret(password))}, source, output);
    }
    context.progress().throwIfCancelled();
    output.commit();

    std::vector<pki::Fingerprint> saved(people.size());
    std::ranges::transform(people, saved.begin(), &store::Person::fingerprint);
    // A store on a full or failing disk is when a backup matters most.
    if (const auto noted = attempt([&] { store::noteBackedUp(context.home(), saved); }); !noted)
        notes << Tr::tr("The reminder to make one will stay: %1").arg(describe(noted.error()));
    return notes;
}

} // namespace

void checkSecretExport(const SecretExport &request, Context &context)
{
    if (!isDirectOutput(request.destination.path) || isStandardStream(request.destination.path))
        openSecretOutput(request, context); // Opening a pipe twice would end it for its reader.
}

QStringList exportSecrets(const SecretExport &request, Context &context)
{
    const std::unique_ptr<OutputFile> output = openSecretOutput(request, context);
    const SecretBytes password = toNfc(request.password);
    if (password.empty())
        fail(ErrorCode::Usage, Tr::tr("Private keys leave only under a password."));
    if (!isPkcs12(request.format))
        return writeBackup(request, password, *output, context);
    const auto cipher =
        request.format == SecretFormat::Pkcs12 ? pki::Pkcs12Cipher::Compatible : pki::Pkcs12Cipher::Modern;
    output->write(pki::makePkcs12(credentialsFor(request.who, context), password, cipher));
    output->commit();
    return {Tr::tr(
        "It holds your private key. Import it into your own mail program or phone, then delete the file.")};
}

} // namespace coprime::jobs
