#include "pki/openssl.h"

#include "io/message.h"
#include "pki/provider.h"

#include <openssl/provider.h>

#include <algorithm>
#include <array>

namespace coprime::pki {
namespace {

using HashNid = std::pair<rsa::Hash, int>;
constexpr std::array hashNids{HashNid{rsa::Hash::Sha1, NID_sha1}, HashNid{rsa::Hash::Sha224, NID_sha224},
                              HashNid{rsa::Hash::Sha256, NID_sha256}, HashNid{rsa::Hash::Sha384, NID_sha384},
                              HashNid{rsa::Hash::Sha512, NID_sha512}};

} // namespace

// Both contexts live as long as the process, because a worker may still use them while it ends.
OSSL_LIB_CTX *routedContext()
{
    static OSSL_LIB_CTX *const routed = [] {
        OSSL_LIB_CTX *context = required(OSSL_LIB_CTX_new());
        require(OSSL_PROVIDER_add_builtin(context, "coprime", provider::initialise) == 1);
        required(OSSL_PROVIDER_load(context, "coprime"));
        required(OSSL_PROVIDER_load(context, "default"));
        require(EVP_set_default_properties(context, "?provider=coprime") == 1);
        return context;
    }();
    return routed;
}

OSSL_LIB_CTX *bareContext()
{
    static OSSL_LIB_CTX *const bare = [] {
        OSSL_LIB_CTX *context = required(OSSL_LIB_CTX_new());
        required(OSSL_PROVIDER_load(context, "null"));
        return context;
    }();
    return bare;
}

void require(bool succeeded, std::source_location where)
{
    if (succeeded)
        return;
    ERR_clear_error();
    fail(ErrorCode::Internal,
         Tr::tr("A cryptographic step failed unexpectedly (%1, line %2).")
             .arg(toQString(Path(where.file_name()).filename()), QString::number(where.line())),
         Tr::tr("Try again, and report it if it happens again."));
}

bool succeeded(int status)
{
    ERR_clear_error();
    return status > 0;
}

void freeCertificates(STACK_OF(X509) * certificates)
{
    sk_X509_pop_free(certificates, X509_free);
}

ByteView viewOf(const ASN1_STRING *string)
{
    return {ASN1_STRING_get0_data(string), static_cast<std::size_t>(ASN1_STRING_length(string))};
}

QDateTime toDateTime(const ASN1_TIME *time)
{
    std::tm parts{};
    if (!time || !succeeded(ASN1_TIME_to_tm(time, &parts)))
        return {};
    const QDate date(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
    return {date, QTime(parts.tm_hour, parts.tm_min, parts.tm_sec), Qt::UTC};
}

Handle<ASN1_TIME, ASN1_TIME_free> toAsn1(const QDateTime &time)
{
    return Handle<ASN1_TIME, ASN1_TIME_free>(required(ASN1_TIME_set(nullptr, time.toSecsSinceEpoch())));
}

std::optional<rsa::Hash> hashWithNid(int nid)
{
    const auto *const found = std::ranges::find(hashNids, nid, &HashNid::second);
    return found == hashNids.end() ? std::nullopt : std::optional(found->first);
}

int nidOf(rsa::Hash hash)
{
    return std::ranges::find(hashNids, hash, &HashNid::first)->second;
}

} // namespace coprime::pki
