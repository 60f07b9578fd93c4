#pragma once

#include "store/directory.h"

namespace coprime::jobs {

/// The people that a WHO stands for, each with their standing. WHO is a known person's name, address or
/// start of a fingerprint, a group, the path of a public key file, or a literal SSH or age key.
/// Fails with NotFound, or with Refused and the list of matches if it is ambiguous.
store::People resolveWho(const QString &who, const store::Directory &directory);

/// The same where one person is meant.
store::Person resolvePerson(const QString &who, const store::Directory &directory);

} // namespace coprime::jobs
