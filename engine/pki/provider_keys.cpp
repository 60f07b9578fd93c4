// The provider's key management: provider-keymgmt(7).
#include "pki/openssl.h"
#include "pki/provider.h"

#include <openssl/core_names.h>

#include <array>

namespace coprime::pki::provider {
namespace {

/// Passes a private key by address, so that its numbers never enter libcrypto.
constexpr const char *privateKeyParameter = "coprime-private-key";

bignum::Natural numberIn(const OSSL_PARAM *parameters, const char *name)
{
    BIGNUM *raw = nullptr;
    require(OSSL_PARAM_get_BN(OSSL_PARAM_locate_const(parameters, name), &raw) == 1);
    const Handle<BIGNUM, BN_free> number(raw);
    Bytes digits(static_cast<std::size_t>(BN_num_bytes(raw)));
    BN_bn2bin(raw, digits.data());
    return bignum::Natural::fromBytes(digits);
}

void *newKey(void *)
{
    return new (std::nothrow) Key;
}

void freeKey(Key *key)
{
    delete key;
}

int hasParts(const Key *key, int selection)
{
    if (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)
        return key && key->privateKey;
    return key && key->publicKey;
}

int keysMatch(const Key *one, const Key *other, int)
{
    return one->publicKey && one->publicKey == other->publicKey;
}

int importKey(Key *key, int, const OSSL_PARAM *parameters)
{
    return statusOf([&] {
        if (const OSSL_PARAM *ours = OSSL_PARAM_locate_const(parameters, privateKeyParameter)) {
            key->privateKey = *static_cast<const rsa::PrivateKey *>(ours->data);
            key->publicKey = key->privateKey->publicKey();
        } else {
            key->publicKey.emplace(numberIn(parameters, OSSL_PKEY_PARAM_RSA_N),
                                   numberIn(parameters, OSSL_PKEY_PARAM_RSA_E));
        }
        return true;
    });
}

const OSSL_PARAM *importedParameters(int)
{
    static const std::array<OSSL_PARAM, 3> types{
        {OSSL_PARAM_BN(OSSL_PKEY_PARAM_RSA_N, nullptr, 0), OSSL_PARAM_BN(OSSL_PKEY_PARAM_RSA_E, nullptr, 0)}};
    return types.data();
}

/// NIST SP 800-57 part 1, table 2.
int securityBits(int bits)
{
    if (bits >= 3072)
        return bits >= 7680 ? 192 : 128;
    return bits >= 2048 ? 112 : 80;
}

int describeKey(const Key *key, OSSL_PARAM *parameters)
{
    if (!key->publicKey)
        return 0;
    const auto answer = [&](const char *name, auto value, auto set) {
        OSSL_PARAM *parameter = OSSL_PARAM_locate(parameters, name);
        return !parameter || set(parameter, value);
    };
    const int bits = static_cast<int>(key->publicKey->bits());
    return answer(OSSL_PKEY_PARAM_BITS, bits, OSSL_PARAM_set_int) &&
           answer(OSSL_PKEY_PARAM_MAX_SIZE, key->publicKey->size(), OSSL_PARAM_set_size_t) &&
           answer(OSSL_PKEY_PARAM_SECURITY_BITS, securityBits(bits), OSSL_PARAM_set_int) &&
           answer(OSSL_PKEY_PARAM_DEFAULT_DIGEST, "SHA256", OSSL_PARAM_set_utf8_string);
}

const OSSL_PARAM *describedParameters(void *)
{
    static const std::array<OSSL_PARAM, 5> types{
        {OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, nullptr), OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, nullptr),
         OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, nullptr),
         OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_DEFAULT_DIGEST, nullptr, 0)}};
    return types.data();
}

const char *operationName(int)
{
    return "RSA";
}

} // namespace

const OSSL_DISPATCH *keyFunctions()
{
    static const std::array functions{entry(OSSL_FUNC_KEYMGMT_NEW, newKey),
                                      entry(OSSL_FUNC_KEYMGMT_FREE, freeKey),
                                      entry(OSSL_FUNC_KEYMGMT_HAS, hasParts),
                                      entry(OSSL_FUNC_KEYMGMT_MATCH, keysMatch),
                                      entry(OSSL_FUNC_KEYMGMT_IMPORT, importKey),
                                      entry(OSSL_FUNC_KEYMGMT_IMPORT_TYPES, importedParameters),
                                      entry(OSSL_FUNC_KEYMGMT_GET_PARAMS, describeKey),
                                      entry(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS, describedParameters),
                                      entry(OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME, operationName),
                                      OSSL_DISPATCH{}};
    return functions.data();
}

} // namespace coprime::pki::provider

namespace coprime::pki {

KeyHandle toHandle(const rsa::PrivateKey &key)
{
    const Handle<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(
        required(EVP_PKEY_CTX_new_from_name(routedContext(), "RSA", "provider=coprime")));
    std::array parameters{OSSL_PARAM_construct_octet_string(provider::privateKeyParameter,
                                                            const_cast<rsa::PrivateKey *>(&key), sizeof key),
                          OSSL_PARAM_construct_end()};
    EVP_PKEY *handle = nullptr;
    require(EVP_PKEY_fromdata_init(context.get()) == 1 &&
            EVP_PKEY_fromdata(context.get(), &handle, EVP_PKEY_KEYPAIR, parameters.data()) == 1);
    return KeyHandle(handle);
}

} // namespace coprime::pki
