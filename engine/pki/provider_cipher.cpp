// The provider's asymmetric cipher: provider-asym_cipher(7).
#include "pki/openssl.h"
#include "pki/provider.h"
#include "pki/provider_parameters.h"
#include "rsa/oaep.h"
#include "rsa/pkcs1.h"

#include <openssl/core_names.h>
#include <openssl/rsa.h>

#include <algorithm>
#include <array>

namespace coprime::pki::provider {
namespace {

struct KeyTransport {
    Key key;
    bool isOaep = false;
    rsa::Hash hash = rsa::Hash::Sha1; ///< RFC 8017's default.
    std::optional<rsa::Hash> maskHash;
    Bytes label;

    rsa::OaepParameters oaep() const { return {hash, maskHash.value_or(hash), label}; }
};

void *newTransport(void *)
{
    return new (std::nothrow) KeyTransport;
}

void freeTransport(KeyTransport *transport)
{
    delete transport;
}

/// CMS also asks to switch implicit rejection off. That is ignored.
int setTransport(KeyTransport *transport, const OSSL_PARAM *parameters)
{
    return statusOf([&] {
        const auto find = [&](const char *name) { return OSSL_PARAM_locate_const(parameters, name); };
        if (const OSSL_PARAM *digest = find(OSSL_ASYM_CIPHER_PARAM_OAEP_DIGEST))
            transport->hash = hashNamed(textOf(digest));
        if (const OSSL_PARAM *mask = find(OSSL_ASYM_CIPHER_PARAM_MGF1_DIGEST))
            transport->maskHash = hashNamed(textOf(mask));
        if (const OSSL_PARAM *label = find(OSSL_ASYM_CIPHER_PARAM_OAEP_LABEL))
            transport->label = toBytes({static_cast<const std::uint8_t *>(label->data), label->data_size});
        const OSSL_PARAM *padding = find(OSSL_ASYM_CIPHER_PARAM_PAD_MODE);
        if (padding)
            transport->isOaep = numberOf(padding) == RSA_PKCS1_OAEP_PADDING;
        return !padding || transport->isOaep || numberOf(padding) == RSA_PKCS1_PADDING;
    });
}

const OSSL_PARAM *transportParameters(void *, void *)
{
    static const std::array<OSSL_PARAM, 6> types{
        {OSSL_PARAM_utf8_string(OSSL_ASYM_CIPHER_PARAM_PAD_MODE, nullptr, 0),
         OSSL_PARAM_utf8_string(OSSL_ASYM_CIPHER_PARAM_OAEP_DIGEST, nullptr, 0),
         OSSL_PARAM_utf8_string(OSSL_ASYM_CIPHER_PARAM_MGF1_DIGEST, nullptr, 0),
         OSSL_PARAM_octet_string(OSSL_ASYM_CIPHER_PARAM_OAEP_LABEL, nullptr, 0),
         OSSL_PARAM_uint("implicit-rejection", nullptr)}};
    return types.data();
}

int beginTransport(KeyTransport *transport, const Key *key, const OSSL_PARAM *parameters)
{
    *transport = {};
    transport->key = *key;
    return key->publicKey && setTransport(transport, parameters);
}

/// Without an output, it only tells how much room one needs.
template <typename Work>
int deliver(const KeyTransport &transport, unsigned char *output, std::size_t *size, std::size_t room,
            Work work)
{
    return statusOf([&] {
        *size = transport.key.publicKey->size();
        if (!output || room < *size)
            return !output;
        const auto result = work();
        std::ranges::copy(result, output);
        *size = result.size();
        return true;
    });
}

int wrapKey(const KeyTransport *transport, unsigned char *output, std::size_t *size, std::size_t room,
            const unsigned char *input, std::size_t inputSize)
{
    return deliver(*transport, output, size, room, [&] {
        const rsa::PublicKey &key = *transport->key.publicKey;
        return transport->isOaep ? rsa::encryptOaep(key, {input, inputSize}, transport->oaep())
                                 : rsa::encryptPkcs1(key, {input, inputSize});
    });
}

int unwrapKey(const KeyTransport *transport, unsigned char *output, std::size_t *size, std::size_t room,
              const unsigned char *input, std::size_t inputSize)
{
    return deliver(*transport, output, size, room, [&] {
        const rsa::PrivateKey &key = transport->key.privateKey.value();
        return transport->isOaep ? rsa::decryptOaep(key, {input, inputSize}, transport->oaep()).value()
                                 : rsa::decryptPkcs1(key, {input, inputSize});
    });
}

} // namespace

const OSSL_DISPATCH *cipherFunctions()
{
    static const std::array functions{entry(OSSL_FUNC_ASYM_CIPHER_NEWCTX, newTransport),
                                      entry(OSSL_FUNC_ASYM_CIPHER_FREECTX, freeTransport),
                                      entry(OSSL_FUNC_ASYM_CIPHER_SET_CTX_PARAMS, setTransport),
                                      entry(OSSL_FUNC_ASYM_CIPHER_SETTABLE_CTX_PARAMS, transportParameters),
                                      entry(OSSL_FUNC_ASYM_CIPHER_ENCRYPT_INIT, beginTransport),
                                      entry(OSSL_FUNC_ASYM_CIPHER_ENCRYPT, wrapKey),
                                      entry(OSSL_FUNC_ASYM_CIPHER_DECRYPT_INIT, beginTransport),
                                      entry(OSSL_FUNC_ASYM_CIPHER_DECRYPT, unwrapKey),
                                      OSSL_DISPATCH{}};
    return functions.data();
}

} // namespace coprime::pki::provider
