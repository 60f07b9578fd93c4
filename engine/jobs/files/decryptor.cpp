#include "jobs/files/decryptor.h"

#include "archive/bundle_reader.h"
#include "archive/zip.h"
#include "io/message.h"
#include "io/single_block.h"
#include "io/text.h"
#include "jobs/files/encryptor.h"
#include "jobs/keys/legacy_file.h"
#include "jobs/who.h"

namespace coprime::jobs {

Decryptor::Decryptor(const Opening &opening, Context &context)
    : m_context(context), m_unlocker(opening.keyFiles, context), m_checker(context)
{
    if (opening.signer.isEmpty())
        return;
    m_signers = resolveWho(opening.signer, context.directory());
    m_signerName = m_signers.size() == 1 ? m_signers.front().text() : inQuotes(opening.signer);
}

Provenance Decryptor::decrypt(Source &encrypted, const QString &subject, Receiver &receiver, unsigned threads)
{
    PeekingSource source(encrypted);
    if (looksLikeLegacyFile(source.peek(legacySniffSize)))
        return decryptLegacy(source, receiver);
    age::Reader reader(source);
    const Unlocker::Opened opened = m_unlocker.unlock(reader, subject);
    BlockSource &plain = reader.open(opened.fileKey, threads);
    const std::optional<archive::BundleKind> kind = archive::bundleKindOf(plain.peek());
    const bool isSigned = kind == archive::BundleKind::Signed;
    Provenance provenance;
    if (!isSigned)
        checkSigner(provenance.verdict);
    if (!kind || (!isSigned && receiver.wantsTar())) {
        receiver.takePlain(plain);
        return provenance;
    }
    const archive::BundleExtras extras =
        archive::readBundle(plain, *kind, receiver, [&](ByteView list, ByteView signature) {
            provenance.verdict = checkList(list, signature);
        });
    if (extras.message)
        provenance.message = decodeText(*extras.message);
    if (isSigned) {
        checkSigner(provenance.verdict);
        provenance.firstMeantFor = otherReaders(extras.recipients, opened);
    }
    return provenance;
}

Provenance Decryptor::decryptLegacy(Source &encrypted, Receiver &receiver)
{
    checkSigner({});
    const SecretBytes text = decryptLegacyFile(encrypted, m_unlocker.legacyKeys(), m_context.progress());
    SingleBlock plain(text);
    receiver.takePlain(plain);
    return {.verdict = {.findings = {legacyFileWarning()}}, .isUnprotected = true};
}

void Decryptor::decryptZip(const Path &zip, const std::string &folderName, Receiver &receiver)
{
    const archive::ZipListing listing = archive::listZip(zip);
    checkSigner({});
    const SecretBytes password = listing.size == 0 ? SecretBytes() : findZipPassword(zip, inQuotes(zip));
    archive::readZip(zip, password, listing.top() ? std::string() : folderName, receiver,
                     m_context.progress());
}

SecretBytes Decryptor::findZipPassword(const Path &zip, const QString &subject)
{
    SecretBytes password;
    const auto opens = [&](ByteView answer) {
        password = toSecret(answer);
        return archive::opensZip(zip, password);
    };
    // A generated password is usually copied from a message, and may bring a space with it.
    m_unlocker.findPassword(subject, [&](ByteView answer) {
        const QByteArrayView bare = QByteArrayView(answer).trimmed();
        return opens(answer) || opens(asBytes({bare.data(), static_cast<std::size_t>(bare.size())}));
    });
    return password;
}

Verdict Decryptor::checkList(ByteView list, ByteView signature)
{
    const auto parsed = attempt([&] { return pki::SignedData(signature); });
    if (!parsed)
        archive::failAsAltered(Tr::tr("The signature is damaged."));
    MemorySource content(list);
    Verdict verdict = m_checker.checkDetached(*parsed, content);
    if (verdict.content != Verdict::Content::Intact)
        archive::failAsAltered(Tr::tr("The list of its files is not as it was signed."));
    return verdict;
}

void Decryptor::checkSigner(const Verdict &verdict) const
{
    if (m_signerName.isEmpty())
        return;
    const QString hint = Tr::tr("Nothing was saved.");
    if (!verdict.signer())
        fail(ErrorCode::Refused, Tr::tr("It had to be signed by %1, but it is not signed.").arg(m_signerName),
             hint);
    if (verdict.level() == Verdict::Level::Bad)
        fail(ErrorCode::Refused, verdict.headline(), hint);
    const auto isWanted = [&](const store::Person &signer) {
        return std::ranges::any_of(m_signers, [&](const store::Person &wanted) {
            return wanted.fingerprint == signer.fingerprint || (wanted.isOwn() && signer.isOwn());
        });
    };
    if (std::ranges::none_of(verdict.signers, isWanted))
        fail(ErrorCode::Refused,
             Tr::tr("It had to be signed by %1, but another key signed it: %2, under the name %3.")
                 .arg(m_signerName, verdict.signer()->fingerprint.brief(), verdict.signer()->text()),
             hint);
}

/// Nobody, if the reader is among them.
QStringList Decryptor::otherReaders(const std::vector<std::string> &signedFor,
                                    const Unlocker::Opened &opened) const
{
    const store::Directory &directory = m_context.directory();
    const std::string reader = opened.key ? store::fromAgeKey(*opened.key).fingerprint().hex().toStdString()
                                          : std::string(passwordReader);
    QStringList names;
    for (const std::string &recipient : signedFor) {
        const auto fingerprint = pki::Fingerprint::fromHex(QString::fromStdString(recipient));
        const auto person = fingerprint ? directory.withFingerprint(*fingerprint) : std::nullopt;
        if (recipient == reader || (person && person->isOwn()))
            return {};
        if (person)
            names << person->text();
        else if (fingerprint)
            names << Tr::tr("an unknown key (%1)").arg(fingerprint->brief());
        else
            names << Tr::tr("whoever knows a password");
    }
    return names;
}

} // namespace coprime::jobs
