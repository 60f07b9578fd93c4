#include "pki/stored_key.h"

#include "base/random.h"
#include "io/message.h"
#include "pki/integers.h"
#include "pki/password_work.h"

#include <openssl/pem.h>
#include <openssl/pkcs12.h>

namespace coprime::pki {
namespace {

constexpr std::size_t pkcs1IntegerCount = 9;

using SealedHandle = Handle<X509_SIG, X509_SIG_free>;

/// RFC 8017, appendix A.1.2.
std::optional<rsa::PrivateKey> keyFromPkcs1(ByteView der)
{
    const std::vector<bignum::Natural> n = decodeIntegers(der);
    if (n.size() != pkcs1IntegerCount)
        return std::nullopt;
    if (n[0] != bignum::Natural(0))
        fail(ErrorCode::BadKey,
             Tr::tr("This RSA key has more than two primes, which Coprime does not support."));
    // Its public exponent is then over the limit too, which would say less.
    if (n[2].bitLengthVarTime() > 64 && 2 * n[3].bitLengthVarTime() <= n[1].bitLengthVarTime())
        fail(ErrorCode::BadKey,
             Tr::tr("The private exponent is too small, so it may be worked out from the public key."),
             Tr::tr("Stop using this key."));
    return rsa::PrivateKey({n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8]});
}

rsa::PrivateKey keyFromPkcs8(const PKCS8_PRIV_KEY_INFO *info)
{
    const ASN1_OBJECT *algorithm = nullptr;
    const unsigned char *data = nullptr;
    int size = 0;
    require(PKCS8_pkey_get0(&algorithm, &data, &size, nullptr, required(info)));
    if (const int nid = OBJ_obj2nid(algorithm); nid != NID_rsaEncryption && nid != NID_rsassaPss)
        failNotRsa(OBJ_nid2ln(nid));
    std::optional<rsa::PrivateKey> key = keyFromPkcs1({data, static_cast<std::size_t>(size)});
    if (!key)
        fail(ErrorCode::Damaged, Tr::tr("The private key is damaged."));
    return std::move(*key);
}

SecretBytes toPkcs8(const rsa::PrivateKey &key)
{
    const SecretBytes pkcs1 = StoredKey::from(key.numbers()).der();
    const KeyInfoHandle info(required(PKCS8_PRIV_KEY_INFO_new())); // It wipes what it is given.
    auto *copy = static_cast<unsigned char *>(required(OPENSSL_memdup(pkcs1.data(), pkcs1.size())));
    require(PKCS8_pkey_set0(info.get(), OBJ_nid2obj(NID_rsaEncryption), 0, V_ASN1_NULL, nullptr, copy,
                            static_cast<int>(pkcs1.size())));
    return encode<SecretBytes>(i2d_PKCS8_PRIV_KEY_INFO, info.get());
}

/// Empty if the passphrase is wrong.
SecretBytes decryptPkcs8(ByteView der, ByteView passphrase)
{
    const SealedHandle sealed = decode<X509_SIG_free>(d2i_X509_SIG, der);
    const X509_ALGOR *algorithm = nullptr;
    X509_SIG_get0(sealed.get(), &algorithm, nullptr);
    checkPasswordWork(algorithm);
    const KeyInfoHandle info(PKCS8_decrypt_ex(sealed.get(), asCString(passphrase),
                                              static_cast<int>(passphrase.size()), passwordContext(),
                                              nullptr));
    if (info)
        return encode<SecretBytes>(i2d_PKCS8_PRIV_KEY_INFO, info.get());
    failUnlessWrongPassword();
    return {};
}

/// Empty or noise if the passphrase is wrong.
SecretBytes decryptPkcs1(PemBlock block, ByteView passphrase)
{
    std::string headers = "Proc-Type: 4,ENCRYPTED\nDEK-Info: " + block.encryption + '\n';
    EVP_CIPHER_INFO protection{};
    if (!succeeded(PEM_get_EVP_CIPHER_INFO(headers.data(), &protection)))
        failUnknownProtection();
    const Handle<EVP_CIPHER, EVP_CIPHER_free> cipher(
        EVP_CIPHER_fetch(passwordContext(), EVP_CIPHER_get0_name(protection.cipher), nullptr));
    if (!succeeded(cipher != nullptr))
        failUnknownProtection();
    if (block.der.size() % static_cast<std::size_t>(EVP_CIPHER_get_block_size(cipher.get())) != 0)
        fail(ErrorCode::Damaged, Tr::tr("The private key is damaged."));
    protection.cipher = cipher.get();
    const auto givePassphrase = [](char *buffer, int room, int, void *data) {
        return static_cast<int>(
            asText(*static_cast<ByteView *>(data)).copy(buffer, static_cast<std::size_t>(room)));
    };
    long size = std::ssize(block.der);
    const bool opened =
        succeeded(PEM_do_header(&protection, block.der.data(), &size, givePassphrase, &passphrase));
    block.der.resize(opened ? static_cast<std::size_t>(size) : 0);
    return std::move(block.der);
}

} // namespace

std::optional<StoredKey> StoredKey::from(PemBlock block)
{
    if (!block.encryption.empty() ? block.label == "RSA PRIVATE KEY"
                                  : decodeIntegers(block.der).size() == pkcs1IntegerCount)
        return StoredKey(Form::Pkcs1, std::move(block));
    if (decode<PKCS8_PRIV_KEY_INFO_free>(d2i_PKCS8_PRIV_KEY_INFO, block.der))
        return StoredKey(Form::Pkcs8, std::move(block));
    if (decode<X509_SIG_free>(d2i_X509_SIG, block.der))
        return StoredKey(Form::EncryptedPkcs8, std::move(block));
    return std::nullopt;
}

StoredKey StoredKey::from(const rsa::PrivateNumbers &numbers)
{
    const auto &[n, e, d, p, q, dP, dQ, qInv] = numbers;
    return {Form::Pkcs1, {{}, encodeIntegers({bignum::Natural(0), n, e, d, p, q, dP, dQ, qInv})}};
}

bool StoredKey::isProtected() const
{
    return m_form == Form::EncryptedPkcs8 || !m_block.encryption.empty();
}

std::optional<StoredKey> StoredKey::decrypted(ByteView passphrase) const
{
    if (!isProtected())
        return *this;
    SecretBytes der = isPkcs8() ? decryptPkcs8(m_block.der, passphrase) : decryptPkcs1(m_block, passphrase);
    return der.empty() ? std::nullopt : from(PemBlock{{}, std::move(der)});
}

std::optional<rsa::PrivateKey> StoredKey::open(ByteView passphrase) const
{
    const std::optional<StoredKey> plain = decrypted(passphrase);
    if (!plain)
        return std::nullopt;
    if (!plain->isPkcs8())
        return keyFromPkcs1(plain->der());
    return keyFromPkcs8(decode<PKCS8_PRIV_KEY_INFO_free>(d2i_PKCS8_PRIV_KEY_INFO, plain->der()).get());
}

SecretBytes StoredKey::pem() const
{
    require(isPkcs8());
    return toPem(isProtected() ? "ENCRYPTED PRIVATE KEY" : "PRIVATE KEY", m_block.der);
}

void failNotRsa(std::string_view algorithm)
{
    const QString name = QString::fromUtf8(algorithm.substr(0, 60));
    const bool isCurve = name.contains("ecPublicKey") || name.contains("ecdsa") || name.contains("25519") ||
                         name.contains("448");
    fail(ErrorCode::WrongFormat,
         (isCurve ? Tr::tr("This is an elliptic-curve private key (%1), not an RSA key.")
                  : Tr::tr("This private key is not an RSA key but %1."))
             .arg(visible(name)),
         Tr::tr("Use the program that made it, or make an RSA key."));
}

struct KeySealer::Cipher {
    Handle<X509_ALGOR, X509_ALGOR_free> algorithm;
    Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context{required(EVP_CIPHER_CTX_new())};
};

KeySealer::KeySealer(ByteView passphrase)
{
    if (passphrase.empty())
        return;
    // 30 MiB: about the most that stock `openssl pkey` and `ssh-keygen` accept.
    constexpr std::uint64_t cost = 16384;
    constexpr std::uint64_t blockSize = 15;
    constexpr std::uint64_t lanes = 5;
    const SecretBytes salt = randomBytes(16);
    SecretBytes iv = randomBytes(16);
    m_cipher = std::make_unique<Cipher>();
    m_cipher->algorithm.reset(required(PKCS5_pbe2_set_scrypt(
        EVP_aes_256_cbc(), salt.data(), static_cast<int>(salt.size()), iv.data(), cost, blockSize, lanes)));
    require(EVP_PBE_CipherInit(m_cipher->algorithm->algorithm, asCString(passphrase),
                               static_cast<int>(passphrase.size()), m_cipher->algorithm->parameter,
                               m_cipher->context.get(), 1));
}

KeySealer::KeySealer(KeySealer &&) noexcept = default;
KeySealer::~KeySealer() = default;

StoredKey KeySealer::seal(const rsa::PrivateKey &key) &&
{
    SecretBytes plain = toPkcs8(key);
    if (!m_cipher)
        return StoredKey::from(PemBlock{{}, std::move(plain)}).value();

    Bytes encrypted(plain.size() + EVP_MAX_BLOCK_LENGTH);
    int size = 0;
    int lastSize = 0;
    require(EVP_CipherUpdate(m_cipher->context.get(), encrypted.data(), &size, plain.data(),
                             static_cast<int>(plain.size())) &&
            EVP_CipherFinal_ex(m_cipher->context.get(), encrypted.data() + size, &lastSize));
    const SealedHandle sealed(required(X509_SIG_new()));
    X509_ALGOR *algorithm = nullptr;
    ASN1_OCTET_STRING *content = nullptr;
    X509_SIG_getm(sealed.get(), &algorithm, &content);
    require(X509_ALGOR_copy(algorithm, m_cipher->algorithm.get()) &&
            ASN1_OCTET_STRING_set(content, encrypted.data(), size + lastSize));
    return StoredKey::from(PemBlock{{}, encode<SecretBytes>(i2d_X509_SIG, sealed.get())}).value();
}

} // namespace coprime::pki
