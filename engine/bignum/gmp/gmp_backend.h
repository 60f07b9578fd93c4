#pragma once

#include "bignum/backend.h"

namespace coprime::bignum {

/// Arithmetic on GMP, through its `mpn_sec_` functions wherever a secret is involved.
const Backend &gmpBackend();

} // namespace coprime::bignum
