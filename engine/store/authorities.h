#pragma once

#include "pki/chain.h"
#include "pki/crl.h"
#include "store/standing.h"

#include <map>
#include <mutex>

namespace coprime::store {

/// What the trusted authorities say of a certificate.
struct Certification {
    Standing standing; ///< Certified or Unconfirmed, and the facts of the chain.
    std::vector<pki::Fingerprint> issuers;
    QDateTime listsDue; ///< From when an issuer has only old revocation lists. Invalid for never.
};

/// The authorities that the user or the administrator trusts, with their revocation lists.
/// Safe on several threads at once.
class Authorities {
public:
    /// `others` may link a certificate to a trusted authority. `revoked` holds key marks.
    Authorities(const pki::Certificates &trusted, const pki::Certificates &others, std::vector<pki::Crl> crls,
                std::set<Bytes> revoked);

    bool areAny() const { return m_chains.has_value(); }
    /// Also notes every key on the chain that a list revokes, for isRevoked().
    Certification certify(const pki::Certificate &certificate, const pki::Certificates &accompanying) const;

    bool isRevoked(const pki::Fingerprint &fingerprint) const;
    /// The marks of every key that is known by now to be revoked.
    std::set<Bytes> revoked() const;
    /// Whether an authority that is trusted, or certified by one, signed the list.
    bool honours(const pki::Crl &crl) const;

private:
    const std::vector<const pki::Crl *> &listsOf(const pki::Certificate &issuer) const;
    Certification examine(const pki::Certificates &chain) const;

    std::optional<pki::ChainBuilder> m_chains;
    std::vector<pki::Crl> m_crls;
    mutable std::mutex m_mutex;
    mutable std::set<Bytes> m_revoked;
    mutable std::map<Bytes, std::vector<const pki::Crl *>> m_listsByIssuer;
};

} // namespace coprime::store
