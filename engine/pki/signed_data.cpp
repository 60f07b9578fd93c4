#include "pki/signed_data.h"

#include "io/message.h"
#include "pki/cms_type.h"
#include "pki/content_digests.h"
#include "pki/pem.h"
#include "pki/signer.h"

#include <algorithm>
#include <array>
#include <set>

namespace coprime::pki {
namespace {

using Outcome = SignerCheck::Outcome;

constexpr int mostSigners = 64;
constexpr std::array<std::string_view, 3> signatureLabels{"CMS", "PKCS7", "SIGNED MESSAGE"};

bool beginsAsBer(ByteView start)
{
    return beginsAsCms(start, NID_pkcs7_signed);
}

/// A signature over attributes is also a valid signature, without attributes, over a file made of them.
bool beginsAsSignedAttributes(ByteView start)
{
    return asText(start).starts_with('\x31') && holdsBytes(start, bytesOfOid(NID_pkcs9_messageDigest));
}

CmsHandle decodeSignature(ByteView encoded)
{
    const auto parse = [](ByteView ber) {
        return decode<CMS_ContentInfo_free>(d2i_CMS_ContentInfo, ber,
                                            required(CMS_ContentInfo_new_ex(routedContext(), nullptr)));
    };
    if (beginsAsBer(encoded))
        return parse(encoded);
    for (const PemBlock &block : findPemBlocks(asText(toUtf8(encoded)))) {
        if (beginsAsBer(block.der))
            return parse(block.der);
    }
    fail(ErrorCode::WrongFormat,
         holdsBytes(encoded, asBytes("-----BEGIN PGP "))
             ? Tr::tr("This is an OpenPGP signature, which GnuPG checks.")
             : Tr::tr("This is not a signature."),
         Tr::tr("Coprime checks CMS signatures, whose names usually end in .p7s or .p7m."));
}

struct Algorithms {
    explicit Algorithms(CMS_SignerInfo *signer)
    {
        X509_ALGOR *digestAlgorithm = nullptr;
        X509_ALGOR *signatureAlgorithm = nullptr;
        CMS_SignerInfo_get0_algs(signer, nullptr, nullptr, &digestAlgorithm, &signatureAlgorithm);
        digest = OBJ_obj2nid(digestAlgorithm->algorithm);
        isPss = OBJ_obj2nid(signatureAlgorithm->algorithm) == NID_rsassaPss;
    }

    int digest = NID_undef;
    bool isPss = false;
};

/// One digest for each known algorithm that a signer names.
BioHandle digestsFor(const std::vector<CMS_SignerInfo *> &signers)
{
    BioHandle chain(required(BIO_new(BIO_s_null())));
    std::set<int> added;
    for (CMS_SignerInfo *signer : signers) {
        const int nid = Algorithms(signer).digest;
        if (!hashWithNid(nid) || !added.insert(nid).second)
            continue;
        BIO *digest = required(BIO_new(BIO_f_md()));
        chain.reset(BIO_push(digest, chain.release()));
        require(BIO_set_md(digest, EVP_get_digestbynid(nid)) > 0);
    }
    return chain;
}

/// Parsing is slow, so it is left for the certificates that hold the signer's serial number or key
/// identifier.
std::optional<Certificate> knownCertificateOf(CMS_SignerInfo *signer, const Certificates &known)
{
    ASN1_OCTET_STRING *keyId = nullptr;
    ASN1_INTEGER *serial = nullptr;
    X509_NAME *issuer = nullptr;
    require(CMS_SignerInfo_get0_signer_id(signer, &keyId, &issuer, &serial));
    for (const Certificate &certificate : known) {
        if (!holdsBytes(certificate.der(), viewOf(keyId ? keyId : serial)))
            continue;
        if (const X509Handle handle = toHandle(certificate);
            CMS_SignerInfo_cert_cmp(signer, handle.get()) == 0) {
            CMS_SignerInfo_set1_signer_cert(signer, handle.get());
            return certificate;
        }
    }
    return std::nullopt;
}

const void *signedValue(CMS_SignerInfo *signer, int nid, int type)
{
    constexpr int onlyIfSingle = -3;
    return CMS_signed_get0_data_by_OBJ(signer, OBJ_nid2obj(nid), onlyIfSingle, type);
}

QDateTime signingTimeOf(CMS_SignerInfo *signer)
{
    const void *time = signedValue(signer, NID_pkcs9_signingTime, V_ASN1_UTCTIME);
    return toDateTime(static_cast<const ASN1_TIME *>(
        time ? time : signedValue(signer, NID_pkcs9_signingTime, V_ASN1_GENERALIZEDTIME)));
}

/// RFC 5652, section 5.6.
bool signatureHolds(CMS_SignerInfo *signer, BIO *digests, bool contentIsAttributes)
{
    if (CMS_signed_get_attr_count(signer) < 0)
        return !contentIsAttributes && succeeded(CMS_SignerInfo_verify_content(signer, digests));
    const auto *type =
        static_cast<const ASN1_OBJECT *>(signedValue(signer, NID_pkcs9_contentType, V_ASN1_OBJECT));
    return OBJ_obj2nid(type) == NID_pkcs7_data && succeeded(CMS_SignerInfo_verify(signer)) &&
           succeeded(CMS_SignerInfo_verify_content(signer, digests));
}

Outcome outcomeFor(CMS_SignerInfo *signer, BIO *digests, bool contentIsAttributes)
{
    EVP_PKEY *key = nullptr;
    CMS_SignerInfo_get0_algs(signer, &key, nullptr, nullptr, nullptr);
    if (!key || !hashWithNid(Algorithms(signer).digest))
        return Outcome::UnknownMethod;
    if (signatureHolds(signer, digests, contentIsAttributes))
        return Outcome::Matches;
    // Which other kinds of key CMS can use depends on libcrypto's version.
    const bool isSupported = std::ranges::any_of(std::array{"RSA", "RSA-PSS", "EC", "DSA"},
                                                 [&](const char *kind) { return EVP_PKEY_is_a(key, kind); });
    return isSupported ? Outcome::Differs : Outcome::UnknownMethod;
}

} // namespace

struct SignedData::Private {
    CmsHandle cms;
    X509List handles;
    Certificates certificates; ///< In the order of `handles`.
    std::vector<CMS_SignerInfo *> signers;

    SignerCheck identify(CMS_SignerInfo *signer, const std::function<Certificates()> &known) const
    {
        SignerCheck check;
        for (int index = 0; index < sk_X509_num(handles.get()) && !check.certificate; ++index) {
            if (X509 *handle = sk_X509_value(handles.get(), index);
                CMS_SignerInfo_cert_cmp(signer, handle) == 0) {
                CMS_SignerInfo_set1_signer_cert(signer, handle);
                check.certificate = certificates[static_cast<std::size_t>(index)];
                check.isCertificateEnclosed = true;
            }
        }
        if (!check.certificate)
            check.certificate = knownCertificateOf(signer, known());
        const Algorithms algorithms(signer);
        const QString keyKind = check.certificate ? check.certificate->key().algorithm() : QString();
        check.method = (algorithms.isPss ? "RSA-PSS" : keyKind) + ", " + OBJ_nid2sn(algorithms.digest);
        check.time = signingTimeOf(signer);
        check.hasWeakHash = algorithms.digest == NID_sha1;
        return check;
    }
};

bool SignedData::begins(ByteView start)
{
    if (beginsAsBer(start))
        return true;
    const SecretBytes text = toUtf8(start.first(std::min(start.size(), startSize)));
    return std::ranges::any_of(signatureLabels, [&](std::string_view label) {
        return holdsBytes(text, asBytes("-----BEGIN " + std::string(label) + "-----"));
    });
}

SignedData::SignedData(ByteView encoded) : d(std::make_unique<Private>())
{
    const auto failDamaged = [] {
        fail(ErrorCode::Damaged, Tr::tr("The signature is damaged or cut off."),
             Tr::tr("Get a whole, unchanged copy."));
    };
    d->cms = decodeSignature(encoded);
    if (!d->cms || OBJ_obj2nid(CMS_get0_type(d->cms.get())) != NID_pkcs7_signed)
        failDamaged();
    if (OBJ_obj2nid(CMS_get0_eContentType(d->cms.get())) != NID_pkcs7_data)
        fail(ErrorCode::WrongFormat, Tr::tr("This signs a time stamp, a receipt or the like, not a file."));
    checkAttachedSize(content().value_or(ByteView()).size());
    d->handles.reset(CMS_get1_certs(d->cms.get()));
    for (int index = 0; index < sk_X509_num(d->handles.get()); ++index) {
        auto certificate = Certificate::fromDer(encode(i2d_X509, sk_X509_value(d->handles.get(), index)));
        if (!certificate)
            failDamaged();
        d->certificates.push_back(std::move(*certificate));
    }
    auto *signers = CMS_get0_SignerInfos(d->cms.get());
    if (sk_CMS_SignerInfo_num(signers) > mostSigners)
        fail(ErrorCode::OverLimit, Tr::tr("The signature has more than %1 signers.").arg(mostSigners));
    for (int index = 0; index < sk_CMS_SignerInfo_num(signers); ++index)
        d->signers.push_back(sk_CMS_SignerInfo_value(signers, index));
}

SignedData::SignedData(SignedData &&) noexcept = default;
SignedData::~SignedData() = default;

std::optional<ByteView> SignedData::content() const
{
    const ASN1_OCTET_STRING *attached = *required(CMS_get0_content(d->cms.get()));
    return attached ? std::optional(viewOf(attached)) : std::nullopt;
}

const Certificates &SignedData::certificates() const
{
    return d->certificates;
}

bool SignedData::hasSigners() const
{
    return !d->signers.empty();
}

std::vector<SignerCheck> SignedData::check(Source &content, const std::function<Certificates()> &known) const
{
    PeekingSource source(content);
    const bool contentIsAttributes = beginsAsSignedAttributes(source.peek(startSize));
    const BioHandle digests = digestsFor(d->signers);
    ChainSink sink(digests.get());
    passThrough(source, sink);

    std::vector<SignerCheck> checks;
    for (CMS_SignerInfo *signer : d->signers) {
        SignerCheck &check = checks.emplace_back(d->identify(signer, known));
        if (check.certificate)
            check.outcome = outcomeFor(signer, digests.get(), contentIsAttributes);
    }
    return checks;
}

} // namespace coprime::pki
