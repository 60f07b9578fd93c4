#include "pki/provider_parameters.h"

#include "pki/openssl.h"

#include <openssl/core_names.h>
#include <openssl/rsa.h>

#include <charconv>

namespace coprime::pki::provider {

const char *textOf(const OSSL_PARAM *parameter)
{
    const char *text = nullptr;
    require(OSSL_PARAM_get_utf8_string_ptr(parameter, &text) == 1);
    return text;
}

int numberOf(const OSSL_PARAM *parameter)
{
    int number = -1;
    if (parameter->data_type != OSSL_PARAM_UTF8_STRING) {
        require(OSSL_PARAM_get_int(parameter, &number) == 1);
        return number;
    }
    const std::string_view text = textOf(parameter);
    if (text == OSSL_PKEY_RSA_PAD_MODE_PSS)
        return RSA_PKCS1_PSS_PADDING;
    if (text == OSSL_PKEY_RSA_PAD_MODE_PKCSV15)
        return RSA_PKCS1_PADDING;
    if (text == OSSL_PKEY_RSA_PAD_MODE_OAEP)
        return RSA_PKCS1_OAEP_PADDING;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

rsa::Hash hashNamed(const char *name)
{
    const Handle<EVP_MD, EVP_MD_free> digest(required(EVP_MD_fetch(routedContext(), name, nullptr)));
    const std::optional<rsa::Hash> hash = hashWithNid(EVP_MD_get_type(digest.get()));
    require(hash.has_value());
    return *hash;
}

} // namespace coprime::pki::provider
