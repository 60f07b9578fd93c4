#pragma once

#include "base/parallel.h"
#include "rsa/public_key.h"

namespace coprime::rsa {

/// A private key as PKCS #1 stores it.
struct PrivateNumbers {
    Natural n, e, d, p, q, dP, dQ, qInv;
};

/// Adds dP, dQ and qInv, for formats that lack them. Throws BadKey or OverLimit.
PrivateNumbers completeNumbers(const Natural &n, const Natural &e, const Natural &d, const Natural &p,
                               const Natural &q);

/// Valid by construction, cheap to copy, and safe on several threads.
class PrivateKey {
public:
    /// Checks that the numbers that it works with fit together, and throws BadKey or OverLimit.
    /// Primality and d are left to findFlaws().
    explicit PrivateKey(PrivateNumbers numbers, const Backend &backend = bignum::chosenBackend());

    const PublicKey &publicKey() const;
    const PrivateNumbers &numbers() const;

    /// x^d mod n, for x below n (RFC 8017, 5.1.2): blinded, in constant time, and checked with the public
    /// exponent. It is only for the paddings. It takes a second thread if it may and that is faster.
    Natural apply(const Natural &x, unsigned threads = coreCount()) const;
    /// How many of so many threads apply() takes.
    unsigned threadsUsed(unsigned threads) const;
    /// As apply(), for many inputs on this thread, which a vector kernel does a lane each.
    std::vector<Natural> applyToAll(std::span<const Natural> inputs) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace coprime::rsa
