// The provider's signature operation: provider-signature(7).
#include "pki/provider.h"
#include "pki/signature_scheme.h"

#include <algorithm>
#include <array>

namespace coprime::pki::provider {
namespace {

struct Operation {
    Key key;
    SignatureScheme scheme;
    Bytes message; ///< Only certificates, lists and signed attributes come this way, so it stays small.

    Bytes digest() const { return rsa::digest(scheme.hash(), message); }
};

void *newOperation(void *, const char *)
{
    return new (std::nothrow) Operation;
}

void freeOperation(Operation *operation)
{
    delete operation;
}

void *copyOperation(const Operation *operation)
{
    const Result<Operation *> copy = attempt([&] { return new Operation(*operation); });
    return copy ? *copy : nullptr;
}

int setParameters(Operation *operation, const OSSL_PARAM *parameters)
{
    return statusOf([&] {
        operation->scheme.set(parameters);
        return true;
    });
}

int getParameters(const Operation *operation, OSSL_PARAM *parameters)
{
    return statusOf([&] {
        operation->scheme.get(parameters);
        return true;
    });
}

/// Without a key or a digest, those of the last use stay.
int beginMessage(Operation *operation, const char *digest, const Key *key, const OSSL_PARAM *parameters)
{
    return statusOf([&] {
        if (key)
            operation->key = *key;
        if (digest)
            operation->scheme.setHash(digest);
        operation->scheme.set(parameters);
        operation->message.clear();
        return operation->key.publicKey.has_value();
    });
}

int beginDigest(Operation *operation, const Key *key, const OSSL_PARAM *parameters)
{
    return beginMessage(operation, nullptr, key, parameters);
}

int addToMessage(Operation *operation, const unsigned char *data, std::size_t size)
{
    return statusOf([&] {
        append(operation->message, {data, size});
        return true;
    });
}

int signMessage(const Operation *operation, unsigned char *signature, std::size_t *size, std::size_t room)
{
    return statusOf([&] {
        const rsa::PrivateKey &key = operation->key.privateKey.value();
        *size = key.publicKey().size();
        if (signature && room >= *size)
            std::ranges::copy(operation->scheme.sign(key, operation->digest()), signature);
        return !signature || room >= *size;
    });
}

int verifyDigest(const Operation *operation, const unsigned char *signature, std::size_t signatureSize,
                 const unsigned char *digest, std::size_t digestSize)
{
    return statusOf([&] {
        return operation->scheme.verify(*operation->key.publicKey, {digest, digestSize},
                                        {signature, signatureSize});
    });
}

int verifyMessage(const Operation *operation, const unsigned char *signature, std::size_t size)
{
    return statusOf([&] {
        return operation->scheme.verify(*operation->key.publicKey, operation->digest(), {signature, size});
    });
}

} // namespace

const OSSL_DISPATCH *signatureFunctions()
{
    static const std::array functions{
        entry(OSSL_FUNC_SIGNATURE_NEWCTX, newOperation),
        entry(OSSL_FUNC_SIGNATURE_FREECTX, freeOperation),
        entry(OSSL_FUNC_SIGNATURE_DUPCTX, copyOperation),
        entry(OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, setParameters),
        entry(OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS, SignatureScheme::parameterTypes),
        entry(OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS, getParameters),
        entry(OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS, SignatureScheme::parameterTypes),
        entry(OSSL_FUNC_SIGNATURE_VERIFY_INIT, beginDigest),
        entry(OSSL_FUNC_SIGNATURE_VERIFY, verifyDigest),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT, beginMessage),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE, addToMessage),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL, signMessage),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT, beginMessage),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE, addToMessage),
        entry(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL, verifyMessage),
        OSSL_DISPATCH{}};
    return functions.data();
}

} // namespace coprime::pki::provider
