// The DER form of PKCS #1 keys, a SEQUENCE OF INTEGER, with every copy wiped. Private to this folder.
#pragma once

#include "base/secret.h"
#include "bignum/natural.h"

namespace coprime::pki {

/// The integers at the start of the sequence; none if it is no sequence.
std::vector<bignum::Natural> decodeIntegers(ByteView der);
SecretBytes encodeIntegers(const std::vector<bignum::Natural> &integers);

} // namespace coprime::pki
