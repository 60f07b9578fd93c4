#pragma once

#include "bignum/backend.h"

namespace coprime::bignum {

/// Null unless there is such a kernel, this processor runs it, and it has passed its known-answer check.
const Backend *nativeKernel(std::string_view name);

} // namespace coprime::bignum
