#include "pki/provider.h"

#include <openssl/core.h>

#include <array>

namespace coprime::pki::provider {
namespace {

constexpr const char *rsaNames = "RSA:rsaEncryption:1.2.840.113549.1.1.1";
constexpr const char *pssKeyNames = "RSA-PSS:RSASSA-PSS:1.2.840.113549.1.1.10";
constexpr const char *properties = "provider=coprime";

const OSSL_ALGORITHM *algorithmsFor(void *, int operation, int *noCache)
{
    static const std::array<OSSL_ALGORITHM, 3> keys{{{rsaNames, properties, keyFunctions(), nullptr},
                                                     {pssKeyNames, properties, keyFunctions(), nullptr}}};
    static const std::array<OSSL_ALGORITHM, 2> signatures{
        {{rsaNames, properties, signatureFunctions(), nullptr}}};
    static const std::array<OSSL_ALGORITHM, 2> ciphers{{{rsaNames, properties, cipherFunctions(), nullptr}}};
    *noCache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT:
        return keys.data();
    case OSSL_OP_SIGNATURE:
        return signatures.data();
    case OSSL_OP_ASYM_CIPHER:
        return ciphers.data();
    default:
        return nullptr;
    }
}

} // namespace

int initialise(const OSSL_CORE_HANDLE *, const OSSL_DISPATCH *, const OSSL_DISPATCH **out, void **context)
{
    static const std::array functions{entry(OSSL_FUNC_PROVIDER_QUERY_OPERATION, algorithmsFor),
                                      OSSL_DISPATCH{}};
    *out = functions.data();
    *context = nullptr;
    return 1;
}

} // namespace coprime::pki::provider
