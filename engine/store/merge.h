// Joining what a backup holds to what a store holds, so that neither side loses anything.
#pragma once

#include "store/contacts.h"
#include "store/own_authority.h"

#include <QStringList>

namespace coprime::store {

/// Distrust on either side wins, and nobody comes to read more files than the present settings say.
/// Returns a sentence, safe to show, for each thing that could not simply be joined.
QStringList mergeContacts(Contacts &present, const Contacts &backup);

/// Joins two records of the same authority. Returns whether the backup told anything new.
bool mergeAuthority(OwnAuthority &present, const OwnAuthority &backup);

} // namespace coprime::store
