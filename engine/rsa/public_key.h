#pragma once

#include "bignum/choice.h"

namespace coprime::rsa {

using bignum::Backend;
using bignum::Natural;

/// Shorter keys are refused. Two primes of 256 bits give 511 or 512.
constexpr std::size_t minKeyBits = 511;
/// Shorter keys only decrypt and verify.
constexpr std::size_t minSafeKeyBits = 2048;
constexpr std::size_t maxKeyBits = bignum::maxModulusBits;

/// Valid by construction, cheap to copy, and safe on several threads.
class PublicKey {
public:
    /// Throws BadKey or OverLimit.
    PublicKey(const Natural &n, const Natural &e, const Backend &backend = bignum::chosenBackend());

    const Natural &modulus() const;
    const Natural &exponent() const;
    const Backend &backend() const;
    std::size_t bits() const;
    /// The length in bytes of the modulus, and so of a signature or ciphertext.
    std::size_t size() const { return bignum::divideUp(bits(), 8); }

    /// Throws BadKey if the key is too short to sign or encrypt anything new.
    void requireSafeLength() const;
    /// The number in a signature or ciphertext, unless it has another length or is not below the modulus.
    std::optional<Natural> representative(ByteView bytes) const;
    /// x^e mod n, for x below n (RFC 8017, 5.1.1). It is only for the paddings.
    Natural apply(Natural x) const;

    bool operator==(const PublicKey &other) const;

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace coprime::rsa
