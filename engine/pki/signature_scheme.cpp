#include "pki/signature_scheme.h"

#include "pki/openssl.h"
#include "pki/provider_parameters.h"
#include "rsa/pkcs1.h"

#include <openssl/core_names.h>
#include <openssl/rsa.h>

#include <array>

namespace coprime::pki::provider {
namespace {

using AlgorithmHandle = Handle<X509_ALGOR, X509_ALGOR_free>;

void answerWith(OSSL_PARAM *parameter, int number, const std::string &text)
{
    require(parameter->data_type == OSSL_PARAM_UTF8_STRING
                ? OSSL_PARAM_set_utf8_string(parameter, text.c_str())
                : OSSL_PARAM_set_int(parameter, number));
}

AlgorithmHandle newAlgorithm(int nid, const ASN1_ITEM *type = nullptr, void *parameters = nullptr)
{
    AlgorithmHandle algorithm(required(X509_ALGOR_new()));
    ASN1_STRING *packed = type ? required(ASN1_item_pack(parameters, type, nullptr)) : nullptr;
    require(X509_ALGOR_set0(algorithm.get(), OBJ_nid2obj(nid), type ? V_ASN1_SEQUENCE : V_ASN1_NULL, packed));
    return algorithm;
}

} // namespace

void SignatureScheme::setHash(const char *name)
{
    m_hash = hashNamed(name);
}

void SignatureScheme::set(const OSSL_PARAM *parameters)
{
    if (const OSSL_PARAM *digest = OSSL_PARAM_locate_const(parameters, OSSL_SIGNATURE_PARAM_DIGEST))
        setHash(textOf(digest));
    if (const OSSL_PARAM *mask = OSSL_PARAM_locate_const(parameters, OSSL_SIGNATURE_PARAM_MGF1_DIGEST))
        m_maskHash = hashNamed(textOf(mask));
    if (const OSSL_PARAM *padding = OSSL_PARAM_locate_const(parameters, OSSL_SIGNATURE_PARAM_PAD_MODE)) {
        m_isPss = numberOf(padding) == RSA_PKCS1_PSS_PADDING;
        require(m_isPss || numberOf(padding) == RSA_PKCS1_PADDING);
    }
    if (const OSSL_PARAM *salt = OSSL_PARAM_locate_const(parameters, OSSL_SIGNATURE_PARAM_PSS_SALTLEN)) {
        const int length = numberOf(salt);
        m_saltLength = length < 0 ? std::nullopt : std::optional<std::size_t>(length);
    }
}

void SignatureScheme::get(OSSL_PARAM *parameters) const
{
    if (OSSL_PARAM *digest = OSSL_PARAM_locate(parameters, OSSL_SIGNATURE_PARAM_DIGEST))
        require(OSSL_PARAM_set_utf8_string(digest, OBJ_nid2sn(nidOf(m_hash))));
    if (OSSL_PARAM *mask = OSSL_PARAM_locate(parameters, OSSL_SIGNATURE_PARAM_MGF1_DIGEST))
        require(OSSL_PARAM_set_utf8_string(mask, OBJ_nid2sn(nidOf(pss().maskHash))));
    if (OSSL_PARAM *padding = OSSL_PARAM_locate(parameters, OSSL_SIGNATURE_PARAM_PAD_MODE))
        answerWith(padding, m_isPss ? RSA_PKCS1_PSS_PADDING : RSA_PKCS1_PADDING,
                   m_isPss ? OSSL_PKEY_RSA_PAD_MODE_PSS : OSSL_PKEY_RSA_PAD_MODE_PKCSV15);
    if (OSSL_PARAM *salt = OSSL_PARAM_locate(parameters, OSSL_SIGNATURE_PARAM_PSS_SALTLEN))
        answerWith(salt, saltLengthToSign(), std::to_string(saltLengthToSign()));
    if (OSSL_PARAM *identifier = OSSL_PARAM_locate(parameters, OSSL_SIGNATURE_PARAM_ALGORITHM_ID)) {
        const Bytes der = algorithmIdentifier();
        require(OSSL_PARAM_set_octet_string(identifier, der.data(), der.size()));
    }
}

const OSSL_PARAM *SignatureScheme::parameterTypes(void *, void *)
{
    static const std::array<OSSL_PARAM, 6> types{
        {OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
         OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_MGF1_DIGEST, nullptr, 0),
         OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PAD_MODE, nullptr, 0),
         OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PSS_SALTLEN, nullptr, 0),
         OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0)}};
    return types.data();
}

Bytes SignatureScheme::sign(const rsa::PrivateKey &key, ByteView digest) const
{
    return m_isPss ? rsa::signPss(key, digest, pss()) : rsa::signPkcs1(key, m_hash, digest);
}

bool SignatureScheme::verify(const rsa::PublicKey &key, ByteView digest, ByteView signature) const
{
    return m_isPss ? rsa::verifyPss(key, digest, signature, pss())
                   : rsa::verifyPkcs1(key, m_hash, digest, signature);
}

int SignatureScheme::saltLengthToSign() const
{
    return static_cast<int>(m_saltLength.value_or(rsa::hashSize(m_hash)));
}

/// RFC 4055, sections 3.1 and 5.
Bytes SignatureScheme::algorithmIdentifier() const
{
    if (!m_isPss) {
        int nid = NID_undef;
        require(OBJ_find_sigid_by_algs(&nid, nidOf(m_hash), NID_rsaEncryption));
        return encode(i2d_X509_ALGOR, newAlgorithm(nid).get());
    }
    const Handle<RSA_PSS_PARAMS, RSA_PSS_PARAMS_free> fields(required(RSA_PSS_PARAMS_new()));
    fields->hashAlgorithm = newAlgorithm(nidOf(m_hash)).release();
    fields->maskGenAlgorithm =
        newAlgorithm(NID_mgf1, ASN1_ITEM_rptr(X509_ALGOR), newAlgorithm(nidOf(pss().maskHash)).get())
            .release();
    fields->saltLength = required(ASN1_INTEGER_new());
    require(ASN1_INTEGER_set(fields->saltLength, saltLengthToSign()));
    return encode(i2d_X509_ALGOR,
                  newAlgorithm(NID_rsassaPss, ASN1_ITEM_rptr(RSA_PSS_PARAMS), fields.get()).get());
}

} // namespace coprime::pki::provider
