#pragma once

#include "pki/certificate.h"

#include <set>

namespace coprime::pki {

/// A certificate revocation list. It counts only once isSignedBy() an authority.
class Crl {
public:
    /// Nothing if it is no CRL. One that is signed with MD5 or the like is Refused.
    static std::optional<Crl> fromDer(ByteView der);

    const Bytes &der() const { return m_der; }
    const Identity &issuer() const { return m_issuer; }
    const QDateTime &made() const { return m_made; }
    /// When a newer one is due; invalid if it does not say.
    const QDateTime &due() const { return m_due; }
    const std::set<Bytes> &serials() const { return m_serials; }

    bool isSignedBy(const Certificate &authority) const;

    bool operator==(const Crl &other) const { return m_der == other.m_der; }

private:
    Crl() = default;

    Bytes m_der;
    Identity m_issuer;
    QDateTime m_made;
    QDateTime m_due;
    std::set<Bytes> m_serials;
};

} // namespace coprime::pki
