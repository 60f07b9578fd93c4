#include "jobs/edit_contacts.h"

#include "io/message.h"
#include "jobs/who.h"

#include <algorithm>

namespace coprime::jobs {
namespace {

using store::Contacts;
using store::People;
using store::Person;

void refuseOwnKey(const Person &person)
{
    if (person.isOwn())
        fail(ErrorCode::Refused, Tr::tr("%1 is your own key, not a contact.").arg(person.text()));
}

/// The stored contact that the user may change.
Person &editable(Contacts &contacts, const Person &person)
{
    refuseOwnKey(person);
    if (person.isProvided)
        fail(ErrorCode::Refused,
             Tr::tr("%1 is provided by your administrator, who alone can change that.").arg(person.text()));
    const auto stored = contacts.people.find(person.fingerprint);
    if (stored == contacts.people.end())
        fail(ErrorCode::NotFound, Tr::tr("%1 is not among your contacts.").arg(person.text()));
    return stored->second;
}

Person changePerson(const Person &person, Context &context, const std::function<void(Contacts &)> &change)
{
    store::changeContacts(context.home(), change);
    return store::Directory(context.home()).withFingerprint(person.fingerprint).value_or(person);
}

/// Stores the people that `who` names, and passes their fingerprints to `keep`.
People keepPeople(const QStringList &who, Context &context,
                  const std::function<void(Contacts &, std::vector<pki::Fingerprint>)> &keep)
{
    People people;
    std::vector<pki::Fingerprint> fingerprints;
    for (const QString &one : who) {
        for (const Person &person : resolveWho(one, context.directory())) {
            if (std::ranges::count(fingerprints, person.fingerprint) > 0)
                continue;
            person.ageKey(); // Fails now, rather than on every later file, if it cannot be encrypted to.
            people.push_back(person);
            fingerprints.push_back(person.fingerprint);
        }
    }
    store::changeContacts(context.home(), [&](Contacts &contacts) {
        for (const Person &person : people) {
            if (!person.isOwn() && !person.isProvided)
                contacts.add(person);
        }
        keep(contacts, fingerprints);
    });
    return people;
}

} // namespace

Person findPerson(const QString &who, Context &context)
{
    return resolvePerson(who, context.directory());
}

Person confirmPerson(const Person &person, Context &context)
{
    refuseOwnKey(context.directory().withFingerprint(person.fingerprint).value_or(person));
    if (context.directory().judge(person).standing.trust == store::Trust::Revoked)
        fail(ErrorCode::Refused,
             Tr::tr("The key of %1 is revoked, and cannot be trusted again.").arg(person.text()),
             Tr::tr("Ask them for their new key."));
    return changePerson(person, context, [&](Contacts &contacts) { contacts.confirm(person); });
}

Person unconfirmPerson(const QString &who, Context &context)
{
    const Person person = findPerson(who, context);
    return changePerson(person, context, [&](Contacts &contacts) {
        contacts.unconfirm(editable(contacts, person).fingerprint);
    });
}

Person renamePerson(const RenameRequest &request, Context &context)
{
    if (request.identity == pki::Identity())
        fail(ErrorCode::Usage, Tr::tr("Give a new name or address."));
    const Person person = findPerson(request.who, context);
    return changePerson(person, context,
                        [&](Contacts &contacts) { editable(contacts, person).rename(request.identity); });
}

QString removeContact(const QString &who, Context &context)
{
    if (context.directory().contacts().groups.contains(who)) {
        store::changeContacts(context.home(), [&](Contacts &contacts) { contacts.groups.erase(who); });
        return Tr::tr("Removed the group %1. Its members are still your contacts.").arg(inQuotes(who));
    }
    const Person person = findPerson(who, context);
    store::changeContacts(context.home(), [&](Contacts &contacts) {
        if (std::ranges::count(contacts.alwaysIncluded, editable(contacts, person).fingerprint) > 0)
            fail(ErrorCode::Refused, Tr::tr("%1 is always included among the recipients.").arg(person.text()),
                 Tr::tr("Change that setting first."));
        contacts.remove(person.fingerprint);
    });
    return Tr::tr("Removed %1.").arg(person.text());
}

People setGroup(const GroupRequest &request, Context &context)
{
    const QString name = pki::Identity::checkedName(request.name);
    if (request.members.isEmpty())
        fail(ErrorCode::Usage, Tr::tr("A group needs at least one member."));
    if (const People namesakes = context.directory().matching(name); !namesakes.empty())
        fail(ErrorCode::Refused,
             Tr::tr("%1 already stands for %2.").arg(inQuotes(name), namesakes.front().text()),
             Tr::tr("Choose another name for the group."));
    return keepPeople(request.members, context,
                      [&](Contacts &contacts, auto members) { contacts.groups[name] = std::move(members); });
}

People groupMembers(const QString &name, Context &context)
{
    if (!context.directory().contacts().groups.contains(name))
        fail(ErrorCode::NotFound, Tr::tr("There is no group called %1.").arg(inQuotes(name)));
    return resolveWho(name, context.directory());
}

People setAlwaysIncluded(const QStringList &who, Context &context)
{
    return keepPeople(who, context,
                      [](Contacts &contacts, auto people) { contacts.alwaysIncluded = std::move(people); });
}

} // namespace coprime::jobs
