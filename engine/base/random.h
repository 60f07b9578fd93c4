#pragma once

#include "base/secret.h"

namespace coprime {

/// Randomness from the operating system; there is no generator of our own.
void fillRandom(MutableBytes bytes);
SecretBytes randomBytes(std::size_t count);

} // namespace coprime
