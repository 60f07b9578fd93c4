#include "pki/certificate.h"

#include "pki/names.h"

#include <openssl/rsa.h>

#include <array>

namespace coprime::pki {
namespace {

template <typename T, auto Free>
Handle<T, Free> extensionOf(const X509 *certificate, int nid)
{
    return Handle<T, Free>(static_cast<T *>(X509_get_ext_d2i(certificate, nid, nullptr, nullptr)));
}

/// RFC 5280, section 4.2.1.3. Without the extension, every use is allowed.
class KeyUsage {
public:
    enum Bit {
        DigitalSignature = 0,
        NonRepudiation = 1,
        KeyEncipherment = 2,
        KeyAgreement = 4,
        CertificateSign = 5
    };

    explicit KeyUsage(const X509 *certificate)
        : m_bits(extensionOf<ASN1_BIT_STRING, ASN1_BIT_STRING_free>(certificate, NID_key_usage))
    {
    }
    bool isStated() const { return m_bits != nullptr; }
    bool allows(Bit bit) const { return !m_bits || ASN1_BIT_STRING_get_bit(m_bits.get(), bit); }

private:
    Handle<ASN1_BIT_STRING, ASN1_BIT_STRING_free> m_bits;
};

/// Whether the extended key usage admits signing mail, documents or code, unlike a web server's.
bool isMeantForContent(const X509 *certificate)
{
    const auto purposes =
        extensionOf<EXTENDED_KEY_USAGE, EXTENDED_KEY_USAGE_free>(certificate, NID_ext_key_usage);
    for (int index = 0; index < sk_ASN1_OBJECT_num(purposes.get()); ++index) {
        const ASN1_OBJECT *purpose = sk_ASN1_OBJECT_value(purposes.get(), index);
        const int nid = OBJ_obj2nid(purpose);
        std::array<char, 32> dotted{};
        OBJ_obj2txt(dotted.data(), dotted.size(), purpose, 1);
        const bool isDocumentSigning = std::string_view(dotted.data()) == "1.3.6.1.5.5.7.3.36"; // RFC 9336
        if (nid == NID_email_protect || nid == NID_code_sign || nid == NID_anyExtendedKeyUsage ||
            isDocumentSigning)
            return true;
    }
    return !purposes;
}

/// `openssl req -x509` marks everything CA:true. With an address and no key usage, that is a person,
/// and confirming them must not let them certify others.
bool claimsToBeAuthority(const X509 *certificate, const KeyUsage &usage, const Identity &identity)
{
    const auto constraints =
        extensionOf<BASIC_CONSTRAINTS, BASIC_CONSTRAINTS_free>(certificate, NID_basic_constraints);
    return constraints && constraints->ca && usage.allows(KeyUsage::CertificateSign) &&
           (usage.isStated() || identity.email.isEmpty());
}

/// RSA-PSS names its hash in its parameters, where SHA-1 is the default (RFC 4055, section 3.1).
int signatureHashOf(const X509 *certificate)
{
    const X509_ALGOR *algorithm = X509_get0_tbs_sigalg(certificate);
    int hash = NID_undef;
    if (const int nid = OBJ_obj2nid(algorithm->algorithm); nid != NID_rsassaPss) {
        OBJ_find_sigid_algs(nid, &hash, nullptr);
        return hash;
    }
    const Handle<RSA_PSS_PARAMS, RSA_PSS_PARAMS_free> parameters(static_cast<RSA_PSS_PARAMS *>(
        ASN1_TYPE_unpack_sequence(ASN1_ITEM_rptr(RSA_PSS_PARAMS), algorithm->parameter)));
    return succeeded(parameters && parameters->hashAlgorithm)
               ? OBJ_obj2nid(parameters->hashAlgorithm->algorithm)
               : NID_sha1;
}

} // namespace

std::optional<Certificate> Certificate::fromDer(ByteView der)
{
    const X509Handle handle = decode<X509_free>(d2i_X509, der, required(X509_new_ex(bareContext(), nullptr)));
    const X509 *x509 = handle.get();
    auto key = x509 ? PublicKey::fromDer(encode(i2d_X509_PUBKEY, X509_get_X509_PUBKEY(x509))) : std::nullopt;
    if (!key)
        return std::nullopt;

    Certificate certificate(std::move(*key));
    certificate.m_der = encode(i2d_X509, x509);
    const auto alternatives = extensionOf<GENERAL_NAMES, GENERAL_NAMES_free>(x509, NID_subject_alt_name);
    certificate.m_identity = identityOf(X509_get_subject_name(x509), alternatives.get());
    certificate.m_issuer = identityOf(X509_get_issuer_name(x509));
    certificate.m_subjectName = encode(i2d_X509_NAME, X509_get_subject_name(x509));
    certificate.m_issuerName = encode(i2d_X509_NAME, X509_get_issuer_name(x509));
    certificate.m_serial = toBytes(viewOf(X509_get0_serialNumber(x509)));
    certificate.m_starts = toDateTime(X509_get0_notBefore(x509));
    certificate.m_ends = toDateTime(X509_get0_notAfter(x509));
    if (!certificate.m_starts.isValid() || !certificate.m_ends.isValid())
        return std::nullopt;

    const KeyUsage usage(x509);
    certificate.m_isAuthority = claimsToBeAuthority(x509, usage, certificate.m_identity);
    certificate.m_maySign =
        (usage.allows(KeyUsage::DigitalSignature) || usage.allows(KeyUsage::NonRepudiation)) &&
        isMeantForContent(x509);
    certificate.m_mayEncrypt =
        usage.allows(KeyUsage::KeyEncipherment) || usage.allows(KeyUsage::KeyAgreement);
    certificate.m_hasWeakHash = signatureHashOf(x509) == NID_sha1;
    return certificate;
}

bool Certificate::isSignedBy(const PublicKey &issuerKey) const
{
    const KeyHandle issuerHandle = toHandle(issuerKey);
    return issuerHandle && succeeded(X509_verify(toHandle(*this).get(), issuerHandle.get()));
}

X509Handle toHandle(const Certificate &certificate)
{
    X509Handle handle =
        decode<X509_free>(d2i_X509, certificate.der(), required(X509_new_ex(routedContext(), nullptr)));
    required(handle.get());
    return handle;
}

} // namespace coprime::pki
