#include "jobs/mail/mail_pieces.h"

#include "archive/bundle_reader.h"
#include "io/message.h"
#include "io/single_block.h"
#include "store/people_file.h"

namespace coprime::jobs {
namespace {

/// Each person by themselves, so that accepting one imports nothing else.
class KeyOffers {
public:
    explicit KeyOffers(const store::Directory &directory) : m_directory(directory) {}

    void add(const store::Person &person)
    {
        constexpr std::size_t mostOffered = 16;
        if (offers.size() == mostOffered || person.role == store::Role::Authority ||
            m_directory.withFingerprint(person.fingerprint) || !m_seen.insert(person.fingerprint).second)
            return;
        if (person.hasCertificate())
            offers.push_back({m_directory.judge(person), pki::toPem(person.certificates())});
        else if (person.key().kind() != pki::KeyKind::Other)
            offers.push_back({m_directory.judge(person), pki::toPem(person.key())});
    }

    std::vector<OfferedKey> offers;

private:
    const store::Directory &m_directory;
    std::set<pki::Fingerprint> m_seen;
};

} // namespace

void MemoryReceiver::add(const archive::Entry &entry, Source &content)
{
    const std::string_view top = archive::topOf(entry.name);
    auto holder = std::ranges::find(attachments, top, &ReceivedAttachment::name);
    if (holder == attachments.end()) {
        if (attachments.size() == mail::mostParts)
            fail(ErrorCode::OverLimit, Tr::tr("The mail has more than %1 parts.").arg(mail::mostParts));
        if (entry.kind != archive::Entry::Kind::File && entry.kind != archive::Entry::Kind::Folder)
            fail(ErrorCode::Refused, Tr::tr("The attachment %1 is a link.").arg(inQuotes(Path(entry.name))));
        holder = attachments.emplace(attachments.end());
    }
    const ByteView bytes = entry.kind == archive::Entry::Kind::File ? m_storage->take(content) : ByteView();
    holder->items.push_back({entry, {m_storage, bytes}});
    holder->items.back().entry.size = bytes.size();
}

ReceivedAttachment attachmentOf(const std::string &name, const mail::Content &content)
{
    return {{{{.name = name, .size = content.bytes.size()}, content}}};
}

std::optional<ReceivedAttachment> folderIn(ByteView content, const std::shared_ptr<mail::Buffer> &storage)
{
    if (archive::bundleKindOf(content) != archive::BundleKind::Unsigned)
        return std::nullopt;
    SingleBlock source(content);
    MemoryReceiver receiver(storage, {});
    const auto extras =
        attempt([&] { return archive::readBundle(source, archive::BundleKind::Unsigned, receiver, {}); });
    if (!extras || extras->message || receiver.attachments.size() != 1 ||
        !receiver.attachments.front().isFolder())
        return std::nullopt;
    return receiver.attachments.front();
}

std::optional<QString> textIn(ByteView content)
{
    if (content.size() > archive::largestMessage)
        return std::nullopt;
    SingleBlock source(content);
    PreviewReceiver preview(content.size());
    preview.takePlain(source);
    return preview.text();
}

void nameApart(OpenedMail &opened)
{
    std::set<QString> taken;
    const auto take = [&](const Path &name) { return taken.insert(toQString(name).toCaseFolded()).second; };
    if (!opened.text.isEmpty() && !opened.isBare)
        take(archive::messageName);
    if (!opened.outerText.isEmpty())
        take(outerTextName);
    for (ReceivedAttachment &attachment : opened.attachments) {
        const Path wanted = attachment.name();
        Path name = wanted;
        for (int number = 2; !take(name); ++number)
            name = wanted.stem().native() + " (" + std::to_string(number) + ')' + wanted.extension().native();
        attachment.rename(name);
    }
}

Verdict verdictOnPieces(const std::vector<JudgedPiece> &pieces, bool hasOtherContent)
{
    const auto levelOf = [](const JudgedPiece &piece) { return piece.verdict.level(); };
    if (const auto bad = std::ranges::find(pieces, Verdict::Level::Bad, levelOf); bad != pieces.end())
        return bad->verdict;
    const auto hasFirstSigner = [&](const JudgedPiece &piece) {
        return piece.verdict.signer() &&
               piece.verdict.signer()->fingerprint == pieces.front().verdict.signer()->fingerprint;
    };
    if (!pieces.empty() && !hasOtherContent && std::ranges::all_of(pieces, hasFirstSigner))
        return std::ranges::max(pieces, {}, levelOf).verdict;
    Verdict verdict;
    for (const JudgedPiece &piece : pieces) {
        if (piece.verdict.signer())
            verdict.findings << Tr::tr("Only %1 has a signature, and it does not cover the rest of the mail.")
                                    .arg(piece.name);
    }
    return verdict;
}

std::vector<OfferedKey> keysOfferedBy(const OpenedMail &opened, const pki::Certificates &withSignature,
                                      Context &context)
{
    constexpr std::size_t largestKeyAttachment = 64 << 10;
    KeyOffers keys(context.directory());
    if (const store::Person *signer = opened.facts.verdict.signer();
        signer && opened.facts.verdict.level() != Verdict::Level::Bad) {
        keys.add(*signer);
        // A signer may send a second certificate, for encryption.
        for (const pki::Certificate &certificate : withSignature) {
            if (certificate.identity() == signer->identity)
                keys.add(store::Person(certificate));
        }
    }
    const auto addFrom = [&](ByteView content) {
        if (content.size() > largestKeyAttachment)
            return;
        const auto file = attempt([&] { return store::PeopleFile::read(content); });
        for (store::Person person : file ? file->people : store::People()) {
            if (!person.hasCertificate() && opened.facts.heading.from.size() == 1)
                person.identity = opened.facts.heading.from.front();
            keys.add(person);
        }
    };
    for (const ReceivedAttachment &attachment : opened.attachments)
        addFrom(attachment.items.front().content.bytes);
    addFrom(asBytes((opened.text + '\n' + opened.outerText).toStdString()));
    return std::move(keys.offers);
}

} // namespace coprime::jobs
