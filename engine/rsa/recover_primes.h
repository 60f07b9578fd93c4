#pragma once

#include "rsa/private_key.h"

namespace coprime::rsa {

/// The whole key, with p above q, from its private exponent alone (NIST SP 800-56B, appendix C.1). Nothing if
/// d does not belong to the public key. Leaks how often 2 divides ed - 1, and how many tries it took.
std::optional<PrivateKey> recoverPrimes(const PublicKey &key, const Natural &d);

} // namespace coprime::rsa
