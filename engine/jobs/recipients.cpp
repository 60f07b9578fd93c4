#include "jobs/recipients.h"

#include "io/message.h"
#include "jobs/keys/health.h"
#include "jobs/who.h"

#include <algorithm>

namespace coprime::jobs {
namespace {

void checkFitToReceive(const store::Person &person, const store::Directory &directory)
{
    if (const QString why = whyBroken(person.key(), directory); !why.isEmpty())
        fail(ErrorCode::BadKey,
             Tr::tr("The key of %1 is broken, so nothing is encrypted to it. %2").arg(person.text(), why),
             person.isOwn() ? Tr::tr("Make a new key, or leave yourself out.")
                            : Tr::tr("Ask them for a new key."));
    if (person.standing.trust == store::Trust::Revoked)
        fail(ErrorCode::Refused,
             Tr::tr("The key of %1 is revoked, so nothing is encrypted to it.").arg(person.text()),
             person.isOwn() ? Tr::tr("Make a new key, or leave yourself out.")
                            : Tr::tr("Ask them for their new key."));
    if (person.algorithm == "RSA" && person.bits < rsa::minSafeKeyBits)
        fail(ErrorCode::BadKey,
             Tr::tr("The key of %1 has only %2 bits, which is not safe.")
                 .arg(person.text(), QString::number(person.bits)),
             person.isOwn() ? Tr::tr("Make a new key, or leave yourself out.")
                            : Tr::tr("Ask them for a key of 2048 bits or more."));
    if (person.hasCertificate() && std::ranges::none_of(person.certificates(), &pki::Certificate::mayEncrypt))
        fail(ErrorCode::Refused, Tr::tr("The certificate of %1 is for signing only.").arg(person.text()),
             Tr::tr("Ask them for the key that they use for encryption."));
}

} // namespace

QString Recipient::text() const
{
    const QString standing = describeStanding(person.standing);
    return (reason == Reason::Always ? Tr::tr("%1 (always included; %2)") : Tr::tr("%1 (%2)"))
        .arg(person.text(), standing);
}

std::vector<Recipient> listRecipients(const RecipientChoice &choice, Context &context)
{
    const store::Directory &directory = context.directory();
    std::vector<Recipient> recipients;
    std::set<pki::Fingerprint> seen;
    const auto add = [&](const store::Person &person, Recipient::Reason reason) {
        if (!seen.insert(person.fingerprint).second)
            return;
        checkFitToReceive(person, directory);
        recipients.push_back({person, person.ageKey(), reason});
    };
    for (const QString &who : choice.who) {
        for (const store::Person &person : resolveWho(who, directory))
            add(person, Recipient::Reason::Named);
    }
    if (choice.includeSelf && (recipients.empty() || !directory.ownKeys().empty()))
        add(directory.withFingerprint(context.currentKey().publicKey().fingerprint()).value(),
            Recipient::Reason::Self);
    if (recipients.empty())
        fail(ErrorCode::Usage, Tr::tr("Nobody would be able to open the file."),
             Tr::tr("Name someone, include yourself, or use a password."));
    for (const pki::Fingerprint &fingerprint : directory.contacts().alwaysIncluded)
        add(resolvePerson(fingerprint.hex(), directory), Recipient::Reason::Always);
    return recipients;
}

std::vector<Recipient> resolveRecipients(const RecipientChoice &choice, Context &context)
{
    std::vector<Recipient> recipients = listRecipients(choice, context);
    for (const Recipient &recipient : recipients) {
        const store::Person &person = recipient.person;
        if (person.standing.trust != store::Trust::Expired || person.isOwn())
            continue;
        const QString fact = Tr::tr("The certificate of %1 expired on %2.")
                                 .arg(person.text(), person.standing.ends.date().toString(Qt::ISODate));
        if (!context.prompter().confirm(Tr::tr("%1 Encrypt to it anyway?").arg(fact)))
            fail(ErrorCode::Refused, fact, Tr::tr("Ask them to renew it and to send it again."));
    }
    return recipients;
}

} // namespace coprime::jobs
