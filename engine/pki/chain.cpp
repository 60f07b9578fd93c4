#include "pki/chain.h"

#include "pki/openssl.h"

#include <algorithm>

namespace coprime::pki {
namespace {

void addAuthoritiesAmong(const Certificates &certificates, const X509List &list)
{
    for (const Certificate &certificate : certificates) {
        if (certificate.isAuthority())
            require(X509_add_cert(list.get(), toHandle(certificate).get(), X509_ADD_FLAG_UP_REF));
    }
}

} // namespace

struct ChainBuilder::Private {
    X509List authorities{required(sk_X509_new_null())};
    X509List intermediates{required(sk_X509_new_null())};

    Certificates build(X509 *certificate, const X509List &others, unsigned long flags) const
    {
        const Handle<X509_STORE_CTX, X509_STORE_CTX_free> context(
            required(X509_STORE_CTX_new_ex(routedContext(), nullptr)));
        require(X509_STORE_CTX_init(context.get(), nullptr, certificate, others.get()));
        X509_STORE_CTX_set0_trusted_stack(context.get(), authorities.get());
        X509_STORE_CTX_set_depth(context.get(), longestChain - 2); // It counts neither end.
        X509_STORE_CTX_set_flags(context.get(), X509_V_FLAG_PARTIAL_CHAIN | flags);
        Certificates chain;
        if (succeeded(X509_verify_cert(context.get()))) {
            const auto *links = X509_STORE_CTX_get0_chain(context.get());
            for (int index = 0; index < sk_X509_num(links); ++index)
                chain.push_back(Certificate::fromDer(encode(i2d_X509, sk_X509_value(links, index))).value());
        }
        return chain;
    }
};

ChainBuilder::ChainBuilder(const Certificates &authorities, const Certificates &intermediates)
    : d(std::make_unique<Private>())
{
    addAuthoritiesAmong(authorities, d->authorities);
    addAuthoritiesAmong(intermediates, d->intermediates);
}

ChainBuilder::~ChainBuilder() = default;

Certificates ChainBuilder::chainOf(const Certificate &certificate, const Certificates &accompanying) const
{
    const X509List others(required(X509_chain_up_ref(d->intermediates.get())));
    addAuthoritiesAmong(accompanying, others);
    const X509Handle start = toHandle(certificate);
    Certificates chain = d->build(start.get(), others, 0);
    return chain.empty() ? d->build(start.get(), others, X509_V_FLAG_NO_CHECK_TIME) : chain;
}

Certificates issuersAmong(const Certificates &candidates, const Certificate &certificate)
{
    Certificates issuers;
    for (const Certificate *last = &certificate;
         !last->isSelfIssued() && issuers.size() + 1 < longestChain;) {
        const auto issuer = std::ranges::find_if(candidates, [&](const Certificate &candidate) {
            return candidate.isAuthority() && candidate.subjectName() == last->issuerName() &&
                   last->isSignedBy(candidate.key());
        });
        if (issuer == candidates.end() || std::ranges::count(issuers, *issuer) > 0)
            break;
        last = &*issuer;
        issuers.push_back(*issuer);
    }
    return issuers;
}

bool leadsPastChainLimit(const Certificates &candidates, const Certificate &certificate)
{
    const Certificate *last = &certificate;
    for (int length = 1; length < longestChain; ++length) {
        const auto issuer = std::ranges::find(candidates, last->issuerName(), &Certificate::subjectName);
        if (issuer == candidates.end())
            return false;
        last = &*issuer;
    }
    return !last->isSelfIssued();
}

} // namespace coprime::pki
