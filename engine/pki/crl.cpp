#include "pki/crl.h"

#include "io/message.h"
#include "pki/names.h"

namespace coprime::pki {
namespace {

CrlHandle decodeCrl(ByteView der)
{
    return decode<X509_CRL_free>(d2i_X509_CRL, der, required(X509_CRL_new_ex(routedContext(), nullptr)));
}

} // namespace

std::optional<Crl> Crl::fromDer(ByteView der)
{
    const CrlHandle handle = decodeCrl(der);
    if (!handle)
        return std::nullopt;
    // Such a list would be kept and revoke nobody.
    if (int hash = NID_undef; OBJ_find_sigid_algs(X509_CRL_get_signature_nid(handle.get()), &hash, nullptr) &&
                              hash != NID_undef && !hashWithNid(hash))
        fail(ErrorCode::Refused,
             Tr::tr("The revocation list cannot be checked: its method (%1) is unsafe or unknown.")
                 .arg(OBJ_nid2sn(hash)),
             Tr::tr("Ask the authority for one that is signed with SHA-256."));
    Crl crl;
    crl.m_der = encode(i2d_X509_CRL, handle.get());
    crl.m_issuer = identityOf(X509_CRL_get_issuer(handle.get()));
    crl.m_made = toDateTime(X509_CRL_get0_lastUpdate(handle.get()));
    crl.m_due = toDateTime(X509_CRL_get0_nextUpdate(handle.get()));
    const auto *entries = X509_CRL_get_REVOKED(handle.get());
    for (int index = 0; index < sk_X509_REVOKED_num(entries); ++index)
        crl.m_serials.insert(
            toBytes(viewOf(X509_REVOKED_get0_serialNumber(sk_X509_REVOKED_value(entries, index)))));
    return crl;
}

bool Crl::isSignedBy(const Certificate &authority) const
{
    const CrlHandle list = toHandle(*this);
    const X509Handle signer = toHandle(authority);
    return X509_NAME_cmp(X509_CRL_get_issuer(list.get()), X509_get_subject_name(signer.get())) == 0 &&
           (X509_get_key_usage(signer.get()) & KU_CRL_SIGN) &&
           succeeded(X509_CRL_verify(list.get(), X509_get0_pubkey(signer.get())));
}

CrlHandle toHandle(const Crl &crl)
{
    CrlHandle handle = decodeCrl(crl.der());
    required(handle.get());
    return handle;
}

} // namespace coprime::pki
