// The user's decisions about other people. Each `who` is a WHO, as in resolveWho().
#pragma once

#include "jobs/context.h"

#include <QStringList>

namespace coprime::jobs {

store::Person findPerson(const QString &who, Context &context);

/// The user has compared fingerprints: pins the key, name and address of exactly the person that they were
/// shown, who becomes a contact if they were not. An authority is from then on trusted to certify people.
store::Person confirmPerson(const store::Person &person, Context &context);
store::Person unconfirmPerson(const QString &who, Context &context);

struct RenameRequest {
    QString who;
    pki::Identity identity; ///< An empty part stays as it is.
};
store::Person renamePerson(const RenameRequest &request, Context &context);

/// Removes a group, or a contact from the store and its groups, and says which. A revocation outlives it.
QString removeContact(const QString &who, Context &context);

struct GroupRequest {
    QString name;
    QStringList members; ///< Those who are not contacts yet become contacts.
};
store::People setGroup(const GroupRequest &request, Context &context);
store::People groupMembers(const QString &name, Context &context);

/// Sets who is a recipient of every file that is encrypted to keys. Empty for nobody.
store::People setAlwaysIncluded(const QStringList &who, Context &context);

} // namespace coprime::jobs
