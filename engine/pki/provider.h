// The built-in OpenSSL provider, through which certificates and CMS use our RSA. Private to this folder.
#pragma once

#include "base/result.h"
#include "rsa/private_key.h"

#include <openssl/core_dispatch.h>

#include <optional>

namespace coprime::pki::provider {

/// What an EVP_PKEY of this provider holds.
struct Key {
    std::optional<rsa::PublicKey> publicKey;
    std::optional<rsa::PrivateKey> privateKey;
};

OSSL_provider_init_fn initialise;

const OSSL_DISPATCH *keyFunctions();
const OSSL_DISPATCH *signatureFunctions();
const OSSL_DISPATCH *cipherFunctions();

template <typename Function>
OSSL_DISPATCH entry(int id, Function *function)
{
    return {id, reinterpret_cast<void (*)()>(function)};
}

/// Runs work that returns whether it succeeded, and lets no exception reach libcrypto.
template <typename Work>
int statusOf(Work work)
{
    const Result<bool> outcome = attempt(work);
    return outcome && *outcome;
}

} // namespace coprime::pki::provider
