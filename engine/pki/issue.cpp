#include "pki/issue.h"

#include "base/random.h"
#include "io/message.h"
#include "pki/names.h"

namespace coprime::pki {
namespace {

constexpr std::size_t serialRandomSize = 8;
constexpr std::size_t keyMarkSize = 12;

using IntegerHandle = Handle<ASN1_INTEGER, ASN1_INTEGER_free>;
using ExtensionHandle = Handle<X509_EXTENSION, X509_EXTENSION_free>;

enum class Profile { Person, Authority };

void freeBorrowingList(STACK_OF(X509_EXTENSION) * list)
{
    sk_X509_EXTENSION_free(list);
}

IntegerHandle toInteger(ByteView digits)
{
    IntegerHandle integer(required(ASN1_INTEGER_new()));
    require(ASN1_STRING_set(integer.get(), digits.data(), static_cast<int>(digits.size())));
    return integer;
}

IntegerHandle newSerial(const PublicKey &key)
{
    Bytes serial(serialRandomSize);
    fillRandom(serial);
    serial[0] = (serial[0] & 0x3f) | 0x40; // Positive, and always of the same length.
    append(serial, keyMarkOf(key.fingerprint()));
    return toInteger(serial);
}

Handle<X509_NAME, X509_NAME_free> toName(const QString &commonName)
{
    Handle<X509_NAME, X509_NAME_free> name(required(X509_NAME_new()));
    const std::string utf8 = commonName.toStdString();
    require(X509_NAME_add_entry_by_NID(name.get(), NID_commonName, MBSTRING_UTF8, asBytes(utf8).data(),
                                       static_cast<int>(utf8.size()), -1, 0));
    return name;
}

/// Built from parts, because in libcrypto's text form a comma in the address would add another name.
ExtensionHandle addressExtension(const QString &email)
{
    const AlternativeNames names(required(GENERAL_NAMES_new()));
    GENERAL_NAME *name =
        required(a2i_GENERAL_NAME(nullptr, nullptr, nullptr, GEN_EMAIL, email.toLatin1().data(), 0));
    require(sk_GENERAL_NAME_push(names.get(), name) > 0);
    return ExtensionHandle(required(X509V3_EXT_i2d(NID_subject_alt_name, 0, names.get())));
}

ExtensionHandle fixedExtension(X509V3_CTX &context, int nid, const char *value)
{
    return ExtensionHandle(required(X509V3_EXT_nconf_nid(nullptr, &context, nid, value)));
}

void addExtensions(X509 *certificate, X509 *issuer, Profile profile, const QString &email)
{
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, certificate, nullptr, nullptr, 0);
    const auto add = [&](const ExtensionHandle &extension) {
        require(X509_add_ext(certificate, extension.get(), -1));
    };
    if (profile == Profile::Authority) {
        add(fixedExtension(context, NID_basic_constraints, "critical,CA:TRUE"));
        add(fixedExtension(context, NID_key_usage, "critical,keyCertSign,cRLSign"));
    } else {
        add(fixedExtension(context, NID_key_usage, "critical,digitalSignature,keyEncipherment"));
        add(fixedExtension(context, NID_ext_key_usage, "emailProtection"));
        add(addressExtension(email));
    }
    add(fixedExtension(context, NID_subject_key_identifier, "hash"));
    add(fixedExtension(context, NID_authority_key_identifier, "keyid:always"));
}

/// Without an issuer, the certificate is its own.
Certificate makeCertificate(const Request &subject, Profile profile, const Validity &validity,
                            const rsa::PrivateKey &signingKey, X509 *issuer = nullptr)
{
    const X509Handle handle(required(X509_new_ex(routedContext(), nullptr)));
    X509 *certificate = handle.get();
    if (!issuer)
        issuer = certificate;
    require(X509_set_version(certificate, X509_VERSION_3) &&
            X509_set_serialNumber(certificate, newSerial(subject.key).get()) &&
            X509_set_subject_name(certificate, toName(subject.identity.name).get()) &&
            X509_set_issuer_name(certificate, X509_get_subject_name(issuer)) &&
            X509_set1_notBefore(certificate, toAsn1(validity.starts).get()) &&
            X509_set1_notAfter(certificate, toAsn1(validity.ends).get()) &&
            X509_set_pubkey(certificate, toHandle(subject.key).get()));
    addExtensions(certificate, issuer, profile, subject.identity.email);
    require(X509_sign(certificate, toHandle(signingKey).get(), EVP_sha256()) > 0);
    return Certificate::fromDer(encode(i2d_X509, certificate)).value();
}

void addRevocation(X509_CRL *crl, ByteView serial, const QDateTime &time)
{
    X509_REVOKED *entry = required(X509_REVOKED_new());
    require(X509_CRL_add0_revoked(crl, entry) &&
            X509_REVOKED_set_serialNumber(entry, toInteger(serial).get()) &&
            X509_REVOKED_set_revocationDate(entry, toAsn1(time).get()));
}

} // namespace

Validity Validity::forDays(int days)
{
    if (days < 1 || days > 36'500)
        fail(ErrorCode::Usage, Tr::tr("A certificate lasts from 1 to 36,500 days."));
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {now.addSecs(-3600), now.addDays(days)};
}

Certificate selfSignPerson(const rsa::PrivateKey &key, const Identity &identity, const Validity &validity)
{
    return makeCertificate({Identity::checked(identity.name, identity.email), PublicKey(key.publicKey())},
                           Profile::Person, validity, key);
}

Certificate selfSignAuthority(const rsa::PrivateKey &key, const QString &name, const Validity &validity)
{
    return makeCertificate({{Identity::checkedName(name), {}}, PublicKey(key.publicKey())},
                           Profile::Authority, validity, key);
}

Certificate certify(const Credentials &authority, const Request &request, const Validity &validity)
{
    const Certificate &issuer = authority.certificates.front();
    return makeCertificate({Identity::checked(request.identity.name, request.identity.email), request.key},
                           Profile::Person, {validity.starts, std::min(validity.ends, issuer.ends())},
                           authority.key, toHandle(issuer).get());
}

Bytes makeRequest(const rsa::PrivateKey &key, const Identity &identity)
{
    const Identity subject = Identity::checked(identity.name, identity.email);
    const RequestHandle request(required(X509_REQ_new_ex(routedContext(), nullptr)));
    const ExtensionHandle address = addressExtension(subject.email);
    const Handle<STACK_OF(X509_EXTENSION), freeBorrowingList> extensions(
        required(sk_X509_EXTENSION_new_null()));
    require(sk_X509_EXTENSION_push(extensions.get(), address.get()) > 0 &&
            X509_REQ_set_version(request.get(), X509_REQ_VERSION_1) &&
            X509_REQ_set_subject_name(request.get(), toName(subject.name).get()) &&
            X509_REQ_set_pubkey(request.get(), toHandle(PublicKey(key.publicKey())).get()) &&
            X509_REQ_add_extensions(request.get(), extensions.get()) &&
            X509_REQ_sign(request.get(), toHandle(key).get(), EVP_sha256()) > 0);
    return encode(i2d_X509_REQ, request.get());
}

Crl makeCrl(const Credentials &authority, const std::map<Bytes, QDateTime> &revoked, std::uint64_t number,
            const Validity &validity)
{
    const X509Handle issuer = toHandle(authority.certificates.front());
    const CrlHandle crl(required(X509_CRL_new_ex(routedContext(), nullptr)));
    for (const auto &[serial, time] : revoked)
        addRevocation(crl.get(), serial, time);
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer.get(), nullptr, nullptr, crl.get(), 0);
    const IntegerHandle sequenceNumber(required(ASN1_INTEGER_new()));
    require(X509_CRL_set_version(crl.get(), X509_CRL_VERSION_2) &&
            X509_CRL_set_issuer_name(crl.get(), X509_get_subject_name(issuer.get())) &&
            X509_CRL_set1_lastUpdate(crl.get(), toAsn1(validity.starts).get()) &&
            X509_CRL_set1_nextUpdate(crl.get(), toAsn1(validity.ends).get()) &&
            X509_CRL_add_ext(
                crl.get(), fixedExtension(context, NID_authority_key_identifier, "keyid:always").get(), -1) &&
            ASN1_INTEGER_set_uint64(sequenceNumber.get(), number) &&
            X509_CRL_add1_ext_i2d(crl.get(), NID_crl_number, sequenceNumber.get(), 0, 0) > 0 &&
            X509_CRL_sign(crl.get(), toHandle(authority.key).get(), EVP_sha256()) > 0);
    return Crl::fromDer(encode(i2d_X509_CRL, crl.get())).value();
}

ByteView keyMarkOf(const Fingerprint &fingerprint)
{
    return ByteView(fingerprint.bytes).first(keyMarkSize);
}

ByteView keyMarkIn(ByteView serial)
{
    return serial.size() == serialRandomSize + keyMarkSize ? serial.last(keyMarkSize) : ByteView();
}

} // namespace coprime::pki
