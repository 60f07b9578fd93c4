#include "jobs/mail/draft.h"

#include "io/message.h"
#include "jobs/who.h"

namespace coprime::jobs {
namespace {

Error lacksKey(const mail::Mailbox &mailbox)
{
    return {ErrorCode::NotFound,
            Tr::tr("You have no key for %1, so nothing was sent.").arg(mailbox.text()).toStdString(),
            Tr::tr("Ask for their key, or use a password that you pass on another way.").toStdString()};
}

/// An address goes to that address, even if a contact has taken it as their name.
MailRecipient recipientAt(const mail::Mailbox &typed, const store::Directory &directory)
{
    const Result<store::People> people = attempt([&] { return resolveWho(typed.email, directory); });
    if (!people)
        return {typed, typed.email,
                people.failedWith(ErrorCode::NotFound) ? lacksKey(typed) : people.error()};
    const store::Person &person = people->front();
    if (!person.identity.email.isEmpty() &&
        person.identity.email.compare(typed.email, Qt::CaseInsensitive) != 0)
        return {typed, typed.email, lacksKey(typed)};
    return {{person.identity.name, typed.email}, typed.email, person};
}

std::vector<MailRecipient> recipientsCalled(const QString &who, const store::Directory &directory)
{
    std::error_code absent;
    if (const auto typed = mail::readMailbox(who); typed && !is_regular_file(toPath(who), absent))
        return {recipientAt(*typed, directory)};
    const Result<store::People> people = attempt([&] { return resolveWho(who, directory); });
    if (people.failedWith(ErrorCode::NotFound) && who.contains('@') && !who.contains('/'))
        mail::checkedAddress(who);
    std::vector<MailRecipient> recipients;
    for (const store::Person &person : *people) {
        if (person.identity.email.isEmpty())
            fail(ErrorCode::NotFound, Tr::tr("The key of %1 has no email address.").arg(person.text()),
                 Tr::tr("Make them a contact, and give the contact an address."));
        recipients.push_back(
            {{person.identity.name, mail::checkedAddress(person.identity.email)}, who, person});
    }
    return recipients;
}

} // namespace

std::vector<MailRecipient> findMailRecipients(const QStringList &to, Context &context)
{
    std::vector<MailRecipient> recipients;
    std::set<QString> seen;
    for (const QString &who : to) {
        for (MailRecipient &recipient : recipientsCalled(who, context.directory())) {
            const QString key = recipient.person ? recipient.person->fingerprint.hex() : QString();
            if (seen.insert(recipient.mailbox.email.toLower() + ' ' + key).second)
                recipients.push_back(std::move(recipient));
        }
    }
    return recipients;
}

} // namespace coprime::jobs
