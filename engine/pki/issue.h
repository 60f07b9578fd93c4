// Everything in X.509 that Coprime signs. It uses PKCS #1 v1.5 with SHA-256, which every tool reads.
#pragma once

#include "pki/crl.h"
#include "pki/request.h"
#include "rsa/private_key.h"

#include <map>

namespace coprime::pki {

/// A private key and its certificates: its own first, then those of its issuers.
struct Credentials {
    rsa::PrivateKey key;
    Certificates certificates;
};

struct Validity {
    QDateTime starts;
    QDateTime ends;

    /// Starts an hour ago, for readers whose clock is behind. Fails with Usage outside 1 to 36,500 days.
    static Validity forDays(int days);
};

constexpr int personDays = 5 * 365 + 1;
constexpr int authorityDays = 20 * 365 + 5;

Certificate selfSignPerson(const rsa::PrivateKey &key, const Identity &identity, const Validity &validity);
Certificate selfSignAuthority(const rsa::PrivateKey &key, const QString &name, const Validity &validity);
/// A person's certificate. It ends no later than the authority's own.
Certificate certify(const Credentials &authority, const Request &request, const Validity &validity);

/// The DER of a PKCS #10 request.
Bytes makeRequest(const rsa::PrivateKey &key, const Identity &identity);

/// `revoked` gives the time for each serial number; `number` must grow from one list to the next.
Crl makeCrl(const Credentials &authority, const std::map<Bytes, QDateTime> &revoked, std::uint64_t number,
            const Validity &validity);

/// Our serial numbers are 8 random bytes and then 12 of the key's fingerprint. So a CRL alone tells which
/// keys it revokes, even to a reader who never saw the certificate.
ByteView keyMarkOf(const Fingerprint &fingerprint);
ByteView keyMarkIn(ByteView serial); ///< Empty for a serial number of another length.

} // namespace coprime::pki
