// What this folder's files share about libcrypto. No other folder includes it.
#pragma once

#include "base/handle.h"
#include "base/secret.h"
#include "rsa/hash.h"
#include "rsa/private_key.h"

#include <QDateTime>

#include <openssl/cms.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>

#include <optional>
#include <source_location>

namespace coprime::pki {

class Certificate;
class Crl;
class PublicKey;

/// The library context in which RSA runs on the chosen backend. An object that is parsed or made outside
/// it would silently use OpenSSL's own RSA.
OSSL_LIB_CTX *routedContext();

/// A context without algorithms. Parsing in it skips the search for key decoders, which is most of the
/// cost of reading a certificate; the result can only be looked at.
OSSL_LIB_CTX *bareContext();

/// For calls that fail only without memory or through a fault of ours.
void require(bool succeeded, std::source_location where = std::source_location::current());

template <typename T>
T *required(T *pointer, std::source_location where = std::source_location::current())
{
    require(pointer != nullptr, where);
    return pointer;
}

/// Drops libcrypto's queued errors, which are of no use to a user, and passes the outcome on.
bool succeeded(int status);

using BioHandle = Handle<BIO, BIO_free_all>;
using CmsHandle = Handle<CMS_ContentInfo, CMS_ContentInfo_free>;
using CrlHandle = Handle<X509_CRL, X509_CRL_free>;
using KeyHandle = Handle<EVP_PKEY, EVP_PKEY_free>;
using RequestHandle = Handle<X509_REQ, X509_REQ_free>;
using X509Handle = Handle<X509, X509_free>;

void freeCertificates(STACK_OF(X509) * certificates);
using X509List = Handle<STACK_OF(X509), freeCertificates>;

/// Parses DER or BER with a d2i function, into `object` if the type needs to be allocated in a context.
/// Returns null, having freed the object, unless the input is of that type.
template <auto Free, typename T>
Handle<T, Free> decode(T *(*d2i)(T **, const unsigned char **, long), ByteView der,
                       std::type_identity_t<T> *object = nullptr)
{
    const unsigned char *cursor = der.data();
    const bool parsed = d2i(&object, &cursor, static_cast<long>(der.size())) != nullptr;
    Handle<T, Free> handle(object); // Null if d2i has freed it.
    return succeeded(parsed) ? std::move(handle) : nullptr;
}

template <typename Buffer = Bytes, typename I2d, typename T>
Buffer encode(I2d i2d, T *object)
{
    const int size = i2d(object, nullptr);
    require(size > 0);
    Buffer der(static_cast<std::size_t>(size));
    unsigned char *cursor = der.data();
    require(i2d(object, &cursor) == size);
    return der;
}

ByteView viewOf(const ASN1_STRING *string);
QDateTime toDateTime(const ASN1_TIME *time);
Handle<ASN1_TIME, ASN1_TIME_free> toAsn1(const QDateTime &time);

std::optional<rsa::Hash> hashWithNid(int nid);
int nidOf(rsa::Hash hash);

/// Our values as objects of the routed context.
KeyHandle toHandle(const rsa::PrivateKey &key);
KeyHandle toHandle(const PublicKey &key); ///< Null for a kind of key that libcrypto does not know.
X509Handle toHandle(const Certificate &certificate);
CrlHandle toHandle(const Crl &crl);

} // namespace coprime::pki
