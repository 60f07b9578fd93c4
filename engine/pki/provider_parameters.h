// Reading the parameters that libcrypto gives to the provider. Private to this folder.
#pragma once

#include "rsa/hash.h"

#include <openssl/core.h>

namespace coprime::pki::provider {

const char *textOf(const OSSL_PARAM *parameter);
/// libcrypto passes a padding mode and a salt length as a number or as text, depending on the caller.
int numberOf(const OSSL_PARAM *parameter);
/// Throws on a digest that we do not offer.
rsa::Hash hashNamed(const char *name);

} // namespace coprime::pki::provider
