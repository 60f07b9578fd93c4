#pragma once

#include "bignum/backend.h"

namespace coprime::bignum {

/// Whether exponentiation gives a known answer in every layout. Quick enough for each start of the program.
bool givesKnownAnswers(const Backend &backend);

} // namespace coprime::bignum
