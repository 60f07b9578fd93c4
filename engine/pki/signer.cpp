#include "pki/signer.h"

#include "io/message.h"
#include "pki/content_digests.h"

#include <openssl/rsa.h>

#include <array>

namespace coprime::pki {
namespace {

void freeAlgorithms(STACK_OF(X509_ALGOR) * algorithms)
{
    sk_X509_ALGOR_pop_free(algorithms, X509_ALGOR_free);
}

/// RFC 8551, section 2.5.2.
void advertise(CMS_SignerInfo *signer, std::span<const int> ciphers)
{
    const Handle<STACK_OF(X509_ALGOR), freeAlgorithms> owner(required(sk_X509_ALGOR_new_null()));
    STACK_OF(X509_ALGOR) *algorithms = owner.get();
    for (const int cipher : ciphers)
        require(CMS_add_simple_smimecap(&algorithms, cipher, -1));
    require(CMS_add_smimecap(signer, algorithms));
}

} // namespace

struct Signer::Private {
    KeyHandle key;
    std::vector<X509Handle> certificates;
    Padding padding;

    Bytes sign(Source &content, unsigned detached) const
    {
        return sign([&](Sink &sink) { passThrough(content, sink); }, detached, {});
    }

    Bytes sign(const Producer &content, unsigned detached, std::span<const int> ciphers) const
    {
        const unsigned flags = CMS_BINARY | CMS_PARTIAL | CMS_NOSMIMECAP | CMS_KEY_PARAM | detached;
        const CmsHandle cms(
            required(CMS_sign_ex(nullptr, nullptr, nullptr, nullptr, flags, routedContext(), nullptr)));
        CMS_SignerInfo *signer =
            required(CMS_add1_signer(cms.get(), certificates.front().get(), key.get(), EVP_sha256(), flags));
        if (padding == Padding::Pss) {
            // gpgsm reads only a salt of the digest's length.
            EVP_PKEY_CTX *parameters = CMS_SignerInfo_get0_pkey_ctx(signer);
            require(EVP_PKEY_CTX_set_rsa_padding(parameters, RSA_PKCS1_PSS_PADDING) > 0 &&
                    EVP_PKEY_CTX_set_rsa_pss_saltlen(parameters, SHA256_DIGEST_LENGTH) > 0);
        }
        if (!ciphers.empty())
            advertise(signer, ciphers);
        for (const X509Handle &issuer : std::span(certificates).subspan(1))
            require(CMS_add1_cert(cms.get(), issuer.get()));

        const BioHandle digests(required(CMS_dataInit(cms.get(), nullptr)));
        ChainSink sink(digests.get());
        content(sink);
        require(CMS_dataFinal(cms.get(), digests.get()));
        return encode(i2d_CMS_ContentInfo, cms.get());
    }
};

Signer::Signer(const Credentials &credentials, Padding padding)
    : d(std::make_unique<Private>(toHandle(credentials.key), std::vector<X509Handle>(), padding))
{
    for (const Certificate &certificate : credentials.certificates)
        d->certificates.push_back(toHandle(certificate));
}

Signer::Signer(Signer &&) noexcept = default;
Signer::~Signer() = default;

Bytes Signer::signDetached(Source &content) const
{
    return d->sign(content, CMS_DETACHED);
}

Bytes Signer::signMail(const Producer &content) const
{
    return d->sign(content, CMS_DETACHED,
                   std::array{NID_aes_256_gcm, NID_aes_128_gcm, NID_aes_256_cbc, NID_aes_128_cbc});
}

Bytes Signer::signAttached(Source &content) const
{
    class Limited : public Source {
    public:
        explicit Limited(Source &source) : m_source(source) {}
        std::size_t read(MutableBytes buffer) override
        {
            const std::size_t count = m_source.read(buffer);
            checkAttachedSize(m_total += count);
            return count;
        }

    private:
        Source &m_source;
        std::uint64_t m_total = 0;
    } limited(content);
    return d->sign(limited, 0);
}

void checkAttachedSize(std::uint64_t size)
{
    if (size > largestAttachedContent)
        fail(ErrorCode::OverLimit, Tr::tr("A signed file holds at most 256 MiB."),
             Tr::tr("A separate signature works for any size."));
}

} // namespace coprime::pki
