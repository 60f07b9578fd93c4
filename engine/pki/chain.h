#pragma once

#include "pki/certificate.h"

#include <memory>

namespace coprime::pki {

constexpr int longestChain = 10;

/// Finds and checks paths from certificates to a fixed set of authorities (RFC 5280, section 6).
/// Revocation is the caller's to check. Safe on several threads at once.
class ChainBuilder {
public:
    /// `intermediates` may appear in a path, but end none.
    ChainBuilder(const Certificates &authorities, const Certificates &intermediates);
    ~ChainBuilder();

    /// The certificate, its issuers, and last an authority: at most ten. Empty if there is no such path.
    /// A path with a certificate that is out of date is given only if there is no better one.
    Certificates chainOf(const Certificate &certificate, const Certificates &accompanying) const;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

/// The authority among the candidates that signed the certificate, then its own issuer, and so on.
Certificates issuersAmong(const Certificates &candidates, const Certificate &certificate);

/// Whether the candidates, by their names alone, lead from the certificate past the limit on a chain.
bool leadsPastChainLimit(const Certificates &candidates, const Certificate &certificate);

} // namespace coprime::pki
