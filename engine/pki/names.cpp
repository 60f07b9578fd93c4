#include "pki/names.h"

namespace coprime::pki {
namespace {

QString readText(const ASN1_STRING *string)
{
    unsigned char *utf8 = nullptr;
    const int size = ASN1_STRING_to_UTF8(&utf8, string);
    QString text = succeeded(size) ? QString::fromUtf8(reinterpret_cast<char *>(utf8), size) : QString();
    OPENSSL_free(utf8);
    return text;
}

QString fieldOf(const X509_NAME *name, int nid)
{
    const int index = X509_NAME_get_index_by_NID(name, nid, -1);
    return index < 0 ? QString() : readText(X509_NAME_ENTRY_get_data(X509_NAME_get_entry(name, index)));
}

} // namespace

Identity identityOf(const X509_NAME *subject, const GENERAL_NAMES *alternatives)
{
    Identity identity{fieldOf(subject, NID_commonName), fieldOf(subject, NID_pkcs9_emailAddress)};
    if (identity.name.isEmpty())
        identity.name = fieldOf(subject, NID_organizationName);
    for (int index = 0; index < sk_GENERAL_NAME_num(alternatives); ++index) {
        if (const GENERAL_NAME *name = sk_GENERAL_NAME_value(alternatives, index); name->type == GEN_EMAIL) {
            identity.email = readText(name->d.rfc822Name);
            break;
        }
    }
    return identity;
}

} // namespace coprime::pki
