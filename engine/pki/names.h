// Reading X.509 names. Private to this folder.
#pragma once

#include "pki/identity.h"
#include "pki/openssl.h"

namespace coprime::pki {

using AlternativeNames = Handle<GENERAL_NAMES, GENERAL_NAMES_free>;

/// The common name, or else the organisation; the first alternative address, or else the subject's.
Identity identityOf(const X509_NAME *subject, const GENERAL_NAMES *alternatives = nullptr);

} // namespace coprime::pki
