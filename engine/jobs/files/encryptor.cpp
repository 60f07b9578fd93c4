#include "jobs/files/encryptor.h"

#include "age/password_recipient.h"
#include "age/writer.h"
#include "archive/zip.h"
#include "io/message.h"
#include "jobs/signature.h"

namespace coprime::jobs {
namespace {

bool isStream(const Path &path)
{
    std::error_code ignored;
    return isStandardStream(path) || is_fifo(path, ignored);
}

/// The name of a folder to put around the parcel, if a bundle needs its own name for something else.
std::string topFolderOf(const Parcel &parcel)
{
    if (parcel.paths.empty())
        return {};
    const std::string top =
        parcel.folderName.empty() ? archive::nameOf(parcel.paths.front()) : parcel.folderName;
    return archive::isReservedName(top) ? top + ".d" : parcel.folderName;
}

archive::Tree scanCounting(const Parcel &parcel, const std::string &folderName, Progress &progress)
{
    archive::Tree tree = archive::scan(parcel.paths, folderName, progress);
    // A batch has counted the input that names a step, if that is a file.
    std::error_code isNoFile;
    const std::uint64_t counted = parcel.paths.empty() ? 0 : file_size(parcel.paths.front(), isNoFile);
    progress.addToTotal(tree.size - std::min(tree.size, isNoFile ? 0 : counted));
    return tree;
}

} // namespace

void checkProtection(const Protection &protection)
{
    if (protection.kind != Protection::Kind::People && !protection.people.who.isEmpty())
        fail(ErrorCode::Usage, Tr::tr("A file is either for people or for a password, not for both."));
    if (protection.kind == Protection::Kind::Zip && (protection.sign || protection.armor))
        fail(ErrorCode::Usage, Tr::tr("A ZIP can be neither signed nor armored."),
             Tr::tr("Use a password instead, or sign the ZIP afterwards."));
}

Encryptor::Encryptor(const Protection &protection, Context &context)
    : m_context(context), m_armor(protection.armor)
{
    checkProtection(protection);
    if (protection.kind == Protection::Kind::People) {
        addPeople(protection.people);
    } else if (protection.kind == Protection::Kind::Password) {
        m_recipients.push_back(age::passwordRecipient(toNfc(protection.password)));
        noteWhoIsLeftOut();
    } else {
        m_audience.zipPassword = archive::makeZipPassword();
        m_audience.notes
            << Tr::tr("Anyone can read the names of the files in a ZIP.")
            << Tr::tr("Send the password another way than the ZIP, such as by phone. It is kept nowhere.");
        noteWhoIsLeftOut();
    }
    if (protection.sign)
        m_signer.emplace(unlockSigner(context));
}

void Encryptor::addPeople(const RecipientChoice &choice)
{
    m_audience.recipients = resolveRecipients(choice, m_context);
    for (const Recipient &recipient : m_audience.recipients)
        m_recipients.push_back(age::recipientFor(recipient.key));
    if (choice.includeSelf && m_context.directory().ownKeys().empty())
        m_audience.notes << Tr::tr("You have no key yet, so you were not included.");
}

void Encryptor::noteWhoIsLeftOut()
{
    // A password must work even if the store cannot be read.
    const auto hasAny = attempt([&] { return !m_context.directory().contacts().alwaysIncluded.empty(); });
    if (hasAny && *hasAny)
        m_audience.notes << Tr::tr("Those who are always included cannot open it without the password.");
}

void Encryptor::encrypt(Source &plain, Sink &output, unsigned threads) const
{
    age::encrypt(m_recipients, plain, output, {m_armor, threads});
}

std::vector<Path> Encryptor::pack(const Parcel &parcel, Sink &output, unsigned threads) const
{
    Progress &progress = m_context.progress();
    std::vector<archive::HeldFile> held;
    if (parcel.message && parcel.message->size() > archive::largestMessage)
        fail(ErrorCode::OverLimit, Tr::tr("The message is larger than 16 MiB."),
             Tr::tr("Encrypt it as a file."));
    if (parcel.message)
        held.push_back({std::string(archive::messageName), *parcel.message});
    if (!m_audience.zipPassword.empty()) {
        archive::Tree tree =
            scanCounting(parcel, held.empty() ? parcel.folderName : topFolderOf(parcel), progress);
        std::vector<Path> leftOut = tree.leftOut;
        archive::writeZip(held, std::move(tree), m_audience.zipPassword, output, progress);
        return leftOut;
    }
    archive::Tree tree;
    SecretBytes streamed;
    if (parcel.folderName.empty() && parcel.paths.size() == 1 && isStream(parcel.paths.front())) {
        // A tar states each file's size before its content.
        streamed = readFile({parcel.paths.front(), progress}, largestHeldContent);
        held.push_back({"content", streamed});
    } else {
        tree = scanCounting(parcel, topFolderOf(parcel), progress);
    }
    archive::BundleSource bundle(held, tree, signing(), progress);
    encrypt(bundle, output, threads);
    return tree.leftOut;
}

archive::BundleSigning Encryptor::signing() const
{
    archive::BundleSigning signing;
    if (!m_signer)
        return signing;
    for (const Recipient &recipient : m_audience.recipients)
        signing.recipients.push_back(recipient.person.fingerprint.hex().toStdString());
    if (signing.recipients.empty())
        signing.recipients.emplace_back(passwordReader);
    signing.sign = [this](ByteView list) {
        MemorySource source(list);
        return m_signer->signDetached(source);
    };
    return signing;
}

} // namespace coprime::jobs
