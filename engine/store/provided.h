#pragma once

#include "store/contacts.h"

namespace coprime::store {

/// Adds what the files in the administrator's folders hold: authorities as trusted, their members and CRLs.
/// A file that cannot be read fails, because it might hold a revocation.
void addProvided(Contacts &contacts, const Home &home);

} // namespace coprime::store
