#include "pki/envelope.h"

#include "base/result.h"
#include "io/message.h"
#include "pki/cms_type.h"
#include "pki/content_digests.h"
#include "pki/pem.h"

#include <openssl/provider.h>

#include <algorithm>
#include <array>

namespace coprime::pki {
namespace {

constexpr int mostEnvelopeRecipients = 1024;

/// The end of a chain of BIOs. No exception may pass through libcrypto, so one waits here.
class SinkBio {
public:
    explicit SinkBio(Sink &sink) : m_sink(sink), m_bio(required(BIO_new(method())))
    {
        BIO_set_data(get(), this);
    }

    BIO *get() const { return m_bio.get(); }
    void throwIfFailed() const
    {
        if (m_failure)
            throw Error(*m_failure);
    }

private:
    static const BIO_METHOD *method()
    {
        static const BIO_METHOD *const made = [] {
            BIO_METHOD *fresh = required(BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "sink"));
            BIO_meth_set_write(fresh, take);
            BIO_meth_set_ctrl(
                fresh, [](BIO *, int command, long, void *) -> long { return command == BIO_CTRL_FLUSH; });
            BIO_meth_set_create(fresh, [](BIO *bio) {
                BIO_set_init(bio, 1);
                return 1;
            });
            return fresh;
        }();
        return made;
    }

    static int take(BIO *bio, const char *bytes, int size)
    {
        auto &self = *static_cast<SinkBio *>(BIO_get_data(bio));
        if (!self.m_failure) {
            const auto outcome =
                attempt([&] { self.m_sink.write(asBytes({bytes, static_cast<std::size_t>(size)})); });
            if (!outcome)
                self.m_failure = outcome.error();
        }
        return self.m_failure ? -1 : size;
    }

    Sink &m_sink;
    Handle<BIO, BIO_free> m_bio;
    std::optional<Error> m_failure;
};

/// Frees a chain, but not its end.
void freeFilters(BIO *chain)
{
    while (BIO_next(chain))
        BIO_free(std::exchange(chain, BIO_pop(chain)));
}

bool beginsAsEnvelope(ByteView start)
{
    return beginsAsCms(start, NID_pkcs7_enveloped) || beginsAsCms(start, NID_id_smime_ct_authEnvelopedData);
}

[[noreturn]] void failToOpenEnvelope()
{
    fail(ErrorCode::Damaged, Tr::tr("The encrypted mail is damaged, cut off or altered."),
         Tr::tr("Save it from your mail program again, or ask the sender for a new copy."));
}

/// Steps through the elements of BER.
struct BerCursor {
    struct Element {
        bool isTagged; ///< As [0], [1] and so on.
        bool isEnd;    ///< Of an element of indefinite length.
        bool isOpenEnded;
        bool isPrimitive;
        std::size_t size;
    };

    ByteView rest;

    Element enter()
    {
        const unsigned char *cursor = rest.data();
        long size = 0;
        int tag = 0;
        int tagClass = 0;
        const int form = ASN1_get_object(&cursor, &size, &tag, &tagClass, std::ssize(rest));
        if (form & 0x80)
            failToOpenEnvelope();
        rest = rest.subspan(static_cast<std::size_t>(cursor - rest.data()));
        return {tagClass == V_ASN1_CONTEXT_SPECIFIC, tagClass == V_ASN1_UNIVERSAL && tag == V_ASN1_EOC,
                (form & 1) != 0, (form & V_ASN1_CONSTRUCTED) == 0, static_cast<std::size_t>(size)};
    }

    Element skip()
    {
        const Element whole = enter();
        rest = rest.subspan(whole.size);
        for (int open = whole.isOpenEnded; open > 0;) {
            const Element inner = enter();
            rest = rest.subspan(inner.size);
            open += inner.isOpenEnded - inner.isEnd;
        }
        return whole;
    }

    /// Skips an optional tagged element, and the one after it.
    Element skipUntagged()
    {
        const Element first = skip();
        return first.isTagged ? skip() : first;
    }
};

} // namespace

void writeEnvelope(const Certificates &recipients, const Producer &content, Sink &output)
{
    constexpr unsigned flags = CMS_BINARY | CMS_STREAM;
    const CmsHandle cms(
        required(CMS_encrypt_ex(nullptr, nullptr, EVP_aes_256_cbc(), flags, routedContext(), nullptr)));
    for (const Certificate &recipient : recipients)
        required(CMS_add1_recipient_cert(cms.get(), toHandle(recipient).get(), flags));

    const SinkBio end(output);
    const Handle<BIO, freeFilters> chain(required(BIO_new_CMS(end.get(), cms.get())));
    const Result<Done> outcome = attempt([&] {
        ChainSink sink(chain.get());
        content(sink);
        require(BIO_flush(chain.get()) > 0);
    });
    end.throwIfFailed();
    *outcome;
}

struct Envelope::Private {
    CmsHandle cms;
    int cipher = NID_undef;
    bool hasWholeTag = false;

    void parse(ByteView ber)
    {
        cms = decode<CMS_ContentInfo_free>(d2i_CMS_ContentInfo, ber,
                                           required(CMS_ContentInfo_new_ex(routedContext(), nullptr)));
        if (cms)
            readProtection({ber});
    }

    /// libcrypto tells neither the cipher nor the length of its tag (RFC 5652, 6.1; RFC 5083, 2.1).
    void readProtection(BerCursor cursor)
    {
        cursor.enter();
        cursor.skip(); // The type.
        cursor.enter();
        cursor.enter();
        cursor.skip();         // The version.
        cursor.skipUntagged(); // The recipients.
        BerCursor content = cursor;
        content.enter();
        content.skip();
        content.enter();
        cipher = OBJ_obj2nid(decode<ASN1_OBJECT_free>(d2i_ASN1_OBJECT, content.rest).get());
        if (OBJ_obj2nid(CMS_get0_type(cms.get())) != NID_id_smime_ct_authEnvelopedData)
            return;
        constexpr std::size_t shortestTag = 12; // RFC 5084, section 3.2.
        cursor.skip();
        const BerCursor::Element tag = cursor.skipUntagged();
        hasWholeTag = tag.isPrimitive && tag.size >= shortestTag;
    }
};

bool Envelope::begins(ByteView start)
{
    if (beginsAsEnvelope(start))
        return true;
    constexpr std::size_t enoughDigits = 32;
    const QByteArray text = QByteArrayView(start).toByteArray().trimmed();
    if (!text.startsWith("-----BEGIN CMS-----") && !text.startsWith("-----BEGIN PKCS7-----"))
        return false;
    return beginsAsEnvelope(
        asBytes(QByteArray::fromBase64(text.mid(text.indexOf('\n') + 1, enoughDigits)).toStdString()));
}

Envelope::Envelope(ByteView encoded) : d(std::make_unique<Private>())
{
    if (beginsAsEnvelope(encoded))
        d->parse(encoded);
    else if (const auto blocks = findPemBlocks(asText(encoded));
             !blocks.empty() && beginsAsEnvelope(blocks.front().der))
        d->parse(blocks.front().der);
    if (!d->cms || !CMS_get0_RecipientInfos(d->cms.get()))
        failToOpenEnvelope();
    if (recipientCount() > mostEnvelopeRecipients)
        fail(ErrorCode::OverLimit,
             Tr::tr("The mail is encrypted for more than %1 recipients.").arg(mostEnvelopeRecipients));
}

Envelope::Envelope(Envelope &&) noexcept = default;
Envelope::~Envelope() = default;

bool Envelope::isAuthenticated() const
{
    return d->hasWholeTag &&
           (d->cipher == NID_aes_128_gcm || d->cipher == NID_aes_192_gcm || d->cipher == NID_aes_256_gcm);
}

QString Envelope::cipher() const
{
    return QString(OBJ_nid2ln(d->cipher)).toUpper();
}

bool Envelope::hasSoundCipher() const
{
    return cipher().startsWith("AES-") || cipher().startsWith("CAMELLIA-");
}

std::size_t Envelope::recipientCount() const
{
    return static_cast<std::size_t>(sk_CMS_RecipientInfo_num(CMS_get0_RecipientInfos(d->cms.get())));
}

std::optional<std::size_t> Envelope::placeOf(const Certificate &certificate) const
{
    X509Handle handle;
    for (std::size_t place = 0; place < recipientCount(); ++place) {
        CMS_RecipientInfo *recipient =
            sk_CMS_RecipientInfo_value(CMS_get0_RecipientInfos(d->cms.get()), static_cast<int>(place));
        if (CMS_RecipientInfo_type(recipient) != CMS_RECIPINFO_TRANS)
            continue;
        ASN1_OCTET_STRING *keyId = nullptr;
        ASN1_INTEGER *serial = nullptr;
        X509_NAME *issuer = nullptr;
        require(CMS_RecipientInfo_ktri_get0_signer_id(recipient, &keyId, &issuer, &serial));
        // Parsing is slow, so it is left for a certificate that holds the serial number or key identifier.
        if (!holdsBytes(certificate.der(), viewOf(keyId ? keyId : serial)))
            continue;
        if (!handle)
            handle = toHandle(certificate);
        if (CMS_RecipientInfo_ktri_cert_cmp(recipient, handle.get()) == 0)
            return place;
    }
    return std::nullopt;
}

void Envelope::open(const rsa::PrivateKey &key, const Certificate *certificate, Sink &output) const
{
    require(certificate || recipientCount() == 1);
    if (!hasSoundCipher()) {
        // RC2 and DES. If the provider is not installed, the mail fails like any that cannot be read.
        [[maybe_unused]] static OSSL_PROVIDER *const legacy =
            OSSL_PROVIDER_try_load(routedContext(), "legacy", 1);
    }
    const X509Handle recipient = certificate ? toHandle(*certificate) : nullptr;
    const SinkBio end(output);
    const bool isOpen = succeeded(
        CMS_decrypt(d->cms.get(), toHandle(key).get(), recipient.get(), nullptr, end.get(), CMS_BINARY));
    end.throwIfFailed();
    if (!isOpen)
        failToOpenEnvelope();
}

} // namespace coprime::pki
