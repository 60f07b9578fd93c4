#include "pki/pkcs12.h"

#include "io/message.h"
#include "pki/password_work.h"
#include "pki/stored_key.h"

#include <openssl/pkcs12.h>

namespace coprime::pki {
namespace {

/// For each of the key, the certificates and the MAC. Windows refuses 600,000 in all.
constexpr int exportRounds = 100'000;

void freeBags(STACK_OF(PKCS12_SAFEBAG) * bags)
{
    sk_PKCS12_SAFEBAG_pop_free(bags, PKCS12_SAFEBAG_free);
}

void freeSafes(STACK_OF(PKCS7) * safes)
{
    sk_PKCS7_pop_free(safes, PKCS7_free);
}

using Bags = Handle<STACK_OF(PKCS12_SAFEBAG), freeBags>;
using Safes = Handle<STACK_OF(PKCS7), freeSafes>;
using Pkcs12Handle = Handle<PKCS12, PKCS12_free>;

[[noreturn]] void failDamagedPkcs12()
{
    ERR_clear_error();
    fail(ErrorCode::Damaged, Tr::tr("The PKCS #12 file is damaged."), Tr::tr("Get a whole, unchanged copy."));
}

/// One try at a file with one password. A null password is how some programs write the empty one.
class Pkcs12Reader {
public:
    Pkcs12Reader(const char *password, std::size_t size)
        : m_password(password), m_size(static_cast<int>(size))
    {
    }

    std::optional<std::vector<SecretBytes>> read(PKCS12 *file) &&
    {
        const bool hasMac = PKCS12_mac_present(file) == 1;
        const bool fitsMac = hasMac && matchesMac(file);
        const bool isWhole = readSafes(file);
        if (isWhole && (fitsMac || !hasMac))
            return std::move(m_items);
        // What the password has decrypted, or a MAC that it fits, shows that it is right.
        if (fitsMac || m_hasDecrypted)
            failDamagedPkcs12();
        return std::nullopt;
    }

private:
    /// A file may hold any number of protected parts, so their work counts together too.
    void spend(const auto *protection)
    {
        constexpr double mostParts = 4; // A MAC, the certificates and two keys, each at the limit.
        m_work += checkPasswordWork(protection);
        if (m_work > mostParts)
            failTooMuchWork();
    }

    bool matchesMac(PKCS12 *file)
    {
        const ASN1_INTEGER *rounds = nullptr;
        const X509_ALGOR *algorithm = nullptr;
        PKCS12_get0_mac(nullptr, &algorithm, nullptr, &rounds, file);
        spend(rounds);
        if (OBJ_obj2nid(algorithm->algorithm) == NID_pbmac1) // It has its own count (RFC 9579).
            spend(algorithm);
        if (PKCS12_verify_mac(file, m_password, m_size) == 1)
            return true;
        // A mere mismatch leaves no error behind.
        if (!succeeded(ERR_peek_error() == 0))
            failUnknownProtection();
        return false;
    }

    bool readSafes(const PKCS12 *file)
    {
        const Safes safes(PKCS12_unpack_authsafes(file));
        if (!safes)
            failDamagedPkcs12();
        for (int index = 0; index < sk_PKCS7_num(safes.get()); ++index) {
            const Bags bags = bagsIn(sk_PKCS7_value(safes.get(), index));
            if (!bags || !readBags(bags.get()))
                return false;
        }
        return true;
    }

    Bags bagsIn(PKCS7 *safe)
    {
        if (PKCS7_type_is_data(safe)) {
            Bags bags(PKCS12_unpack_p7data(safe));
            if (!bags)
                failDamagedPkcs12();
            return bags;
        }
        if (!PKCS7_type_is_encrypted(safe))
            failUnknownProtection();
        if (!safe->d.encrypted || !safe->d.encrypted->enc_data->enc_data)
            failDamagedPkcs12();
        const PKCS7_ENC_CONTENT *content = safe->d.encrypted->enc_data;
        spend(content->algorithm);
        return Bags(noted(static_cast<STACK_OF(PKCS12_SAFEBAG) *>(
            PKCS12_item_decrypt_d2i_ex(content->algorithm, ASN1_ITEM_rptr(PKCS12_SAFEBAGS), m_password,
                                       m_size, content->enc_data, 1, passwordContext(), nullptr))));
    }

    // NOLINTNEXTLINE(misc-no-recursion): libcrypto's parser has bounded the depth.
    bool readBags(const STACK_OF(PKCS12_SAFEBAG) * bags)
    {
        for (int index = 0; index < sk_PKCS12_SAFEBAG_num(bags); ++index) {
            const PKCS12_SAFEBAG *bag = sk_PKCS12_SAFEBAG_value(bags, index);
            const int kind = PKCS12_SAFEBAG_get_nid(bag);
            const int content = PKCS12_SAFEBAG_get_bag_nid(bag);
            if (kind == NID_keyBag)
                add(i2d_PKCS8_PRIV_KEY_INFO, PKCS12_SAFEBAG_get0_p8inf(bag));
            else if (kind == NID_certBag && content == NID_x509Certificate)
                add(i2d_X509, X509Handle(PKCS12_SAFEBAG_get1_cert(bag)).get());
            else if (kind == NID_crlBag && content == NID_x509Crl)
                add(i2d_X509_CRL, CrlHandle(PKCS12_SAFEBAG_get1_crl(bag)).get());
            else if ((kind == NID_pkcs8ShroudedKeyBag && !readSealedKey(bag)) ||
                     (kind == NID_safeContentsBag && !readBags(PKCS12_SAFEBAG_get0_safes(bag))))
                return false;
        }
        return true;
    }

    bool readSealedKey(const PKCS12_SAFEBAG *bag)
    {
        const X509_ALGOR *algorithm = nullptr;
        X509_SIG_get0(PKCS12_SAFEBAG_get0_pkcs8(bag), &algorithm, nullptr);
        spend(algorithm);
        const KeyInfoHandle key(
            noted(PKCS12_decrypt_skey_ex(bag, m_password, m_size, passwordContext(), nullptr)));
        if (key)
            add(i2d_PKCS8_PRIV_KEY_INFO, key.get());
        return key != nullptr;
    }

    template <typename T>
    T *noted(T *decrypted)
    {
        if (!decrypted)
            failUnlessWrongPassword();
        m_hasDecrypted = m_hasDecrypted || decrypted;
        return decrypted;
    }

    template <typename I2d, typename T>
    void add(I2d i2d, const T *item)
    {
        if (!item)
            failDamagedPkcs12();
        m_items.push_back(encode<SecretBytes>(i2d, item));
    }

    const char *m_password;
    int m_size;
    double m_work = 0;
    bool m_hasDecrypted = false;
    std::vector<SecretBytes> m_items;
};

/// Takes the bag over. A key and its certificate find each other by the same label.
void addBag(const Bags &bags, PKCS12_SAFEBAG *bag, const Certificate *owner)
{
    require(sk_PKCS12_SAFEBAG_push(bags.get(), required(bag)) > 0);
    if (!owner)
        return;
    Fingerprint id = owner->key().fingerprint();
    const QByteArray name = (owner->identity().name + " (" + id.brief() + ')').toUtf8();
    require(PKCS12_add_localkeyid(bag, id.bytes.data(), 20) &&
            PKCS12_add_friendlyname_utf8(bag, name.data(), static_cast<int>(name.size())));
}

void addSafe(const Safes &safes, const Bags &bags, int cipher, const char *password)
{
    STACK_OF(PKCS7) *list = safes.get();
    require(PKCS12_add_safe(&list, bags.get(), cipher, exportRounds, password));
}

} // namespace

bool isPkcs12(ByteView der)
{
    return decode<PKCS12_free>(d2i_PKCS12, der) != nullptr;
}

std::optional<std::vector<SecretBytes>> openPkcs12(ByteView der, ByteView password)
{
    const Pkcs12Handle file = decode<PKCS12_free>(d2i_PKCS12, der);
    if (!file)
        failDamagedPkcs12();
    const bool isNull = password.empty() && PKCS12_mac_present(file.get()) == 1;
    auto items = Pkcs12Reader(asCString(password), password.size()).read(file.get());
    return !items && isNull ? Pkcs12Reader(nullptr, 0).read(file.get()) : items;
}

Bytes makePkcs12(const std::vector<Credentials> &keys, ByteView password, Pkcs12Cipher cipher)
{
    const bool isModern = cipher == Pkcs12Cipher::Modern;
    const int nid = isModern ? NID_aes_256_cbc : NID_pbe_WithSHA1And3_Key_TripleDES_CBC;
    SecretBytes terminated = toSecret(password);
    terminated.push_back(0);
    const char *text = asCString(terminated);

    const Bags keyBags(required(sk_PKCS12_SAFEBAG_new_null()));
    const Bags certificateBags(required(sk_PKCS12_SAFEBAG_new_null()));
    std::set<Bytes> written;
    for (const auto &[key, certificates] : keys) {
        const KeyInfoHandle info =
            decode<PKCS8_PRIV_KEY_INFO_free>(d2i_PKCS8_PRIV_KEY_INFO, KeySealer({}).seal(key).der());
        addBag(keyBags,
               PKCS12_SAFEBAG_create_pkcs8_encrypt(nid, text, -1, nullptr, 0, exportRounds, info.get()),
               &certificates.front());
        for (const Certificate &certificate : certificates) {
            if (written.insert(certificate.der()).second)
                addBag(certificateBags, PKCS12_SAFEBAG_create_cert(toHandle(certificate).get()),
                       certificate == certificates.front() ? &certificate : nullptr);
        }
    }
    const Safes safes(required(sk_PKCS7_new_null()));
    addSafe(safes, certificateBags, nid, text);
    addSafe(safes, keyBags, -1, nullptr);
    const Pkcs12Handle file(required(PKCS12_add_safes(safes.get(), 0)));
    require(
        PKCS12_set_mac(file.get(), text, -1, nullptr, 0, exportRounds, isModern ? EVP_sha256() : EVP_sha1()));
    return encode(i2d_PKCS12, file.get());
}

} // namespace coprime::pki
