#include "pki/password_work.h"

#include "io/message.h"

#include <openssl/pkcs12.h>
#include <openssl/provider.h>

namespace coprime::pki {
namespace {

constexpr double mostRounds = 10'000'000;
constexpr double mostScryptBlocks = 8 << 22;

template <typename T, auto Free>
Handle<T, Free> parametersOf(const X509_ALGOR *algorithm, const ASN1_ITEM *type)
{
    Handle<T, Free> parameters(static_cast<T *>(ASN1_TYPE_unpack_sequence(type, algorithm->parameter)));
    if (!succeeded(parameters != nullptr))
        failUnknownProtection();
    return parameters;
}

double countIn(const ASN1_INTEGER *integer)
{
    std::uint64_t count = 0;
    return static_cast<double>(succeeded(ASN1_INTEGER_get_uint64(&count, integer)) ? count : UINT64_MAX);
}

double shareOfLimit(const X509_ALGOR *protection)
{
    // The parameters of PBMAC1 have the shape of those of PBES2 (RFC 8018, A.4 and A.5).
    if (const int nid = OBJ_obj2nid(protection->algorithm); nid != NID_pbes2 && nid != NID_pbmac1)
        return countIn(parametersOf<PBEPARAM, PBEPARAM_free>(protection, ASN1_ITEM_rptr(PBEPARAM))->iter) /
               mostRounds;
    const auto pbes2 = parametersOf<PBE2PARAM, PBE2PARAM_free>(protection, ASN1_ITEM_rptr(PBE2PARAM));
    if (OBJ_obj2nid(pbes2->keyfunc->algorithm) != NID_id_scrypt)
        return countIn(
                   parametersOf<PBKDF2PARAM, PBKDF2PARAM_free>(pbes2->keyfunc, ASN1_ITEM_rptr(PBKDF2PARAM))
                       ->iter) /
               mostRounds;
    const auto scrypt =
        parametersOf<SCRYPT_PARAMS, SCRYPT_PARAMS_free>(pbes2->keyfunc, ASN1_ITEM_rptr(SCRYPT_PARAMS));
    return countIn(scrypt->costParameter) * countIn(scrypt->blockSize) *
           countIn(scrypt->parallelizationParameter) / mostScryptBlocks;
}

double withinLimit(double share)
{
    if (share > 1)
        failTooMuchWork();
    return share;
}

} // namespace

OSSL_LIB_CTX *passwordContext()
{
    static OSSL_LIB_CTX *const shared = [] {
        OSSL_LIB_CTX *context = required(OSSL_LIB_CTX_new());
        required(OSSL_PROVIDER_load(context, "default"));
        succeeded(OSSL_PROVIDER_load(context, "legacy") != nullptr);
        return context;
    }();
    return shared;
}

const char *asCString(ByteView password)
{
    return password.empty() ? "" : asText(password).data();
}

double checkPasswordWork(const X509_ALGOR *protection)
{
    return withinLimit(shareOfLimit(protection));
}

double checkPasswordWork(const ASN1_INTEGER *rounds)
{
    return rounds ? withinLimit(countIn(rounds) / mostRounds) : 0;
}

void failTooMuchWork()
{
    fail(ErrorCode::OverLimit,
         Tr::tr("Trying a password on this key would take more work than the limit allows."),
         Tr::tr("Save it again with at most 10 million rounds."));
}

void failUnlessWrongPassword()
{
    // Only a failure after the cipher has started can be the password's fault.
    const int reason = ERR_GET_REASON(ERR_peek_last_error());
    ERR_clear_error();
    if (reason != PKCS12_R_PKCS12_CIPHERFINAL_ERROR && reason != PKCS12_R_DECODE_ERROR)
        failUnknownProtection();
}

void failUnknownProtection()
{
    fail(ErrorCode::WrongFormat,
         Tr::tr("The key is protected in a way that Coprime cannot open, whatever the password."),
         Tr::tr("Save it again as PKCS #8 with AES."));
}

} // namespace coprime::pki
