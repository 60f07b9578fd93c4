#include "age/primitives.h"

#include "base/handle.h"
#include "io/message.h"

#include <openssl/bn.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>

namespace coprime::age {
namespace {

using CurveKey = Handle<EVP_PKEY, EVP_PKEY_free>;

void require(bool succeeded)
{
    if (succeeded)
        return;
    ERR_clear_error();
    fail(ErrorCode::Internal, Tr::tr("The cryptographic library failed."),
         Tr::tr("Check that there is free memory, and that OpenSSL is not restricted to FIPS algorithms."));
}

CurveKey curvePrivateKey(ByteView scalar)
{
    CurveKey key(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, nullptr, scalar.data(), scalar.size()));
    require(key != nullptr);
    return key;
}

const EVP_CIPHER *chaCha20Poly1305()
{
    static const EVP_CIPHER *const cipher = EVP_CIPHER_fetch(nullptr, "ChaCha20-Poly1305", nullptr);
    return cipher;
}

} // namespace

SecretBytes hkdf(ByteView secret, ByteView salt, std::string_view label)
{
    SecretBytes key(32);
    const Handle<EVP_KDF, EVP_KDF_free> kdf(EVP_KDF_fetch(nullptr, "HKDF", nullptr));
    const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context(EVP_KDF_CTX_new(kdf.get()));
    const auto octets = [](const char *name, ByteView bytes) {
        // libcrypto takes a null pointer for an absent value rather than an empty one.
        const void *data = bytes.empty() ? static_cast<const void *>("") : bytes.data();
        return OSSL_PARAM_construct_octet_string(name, const_cast<void *>(data), bytes.size());
    };
    const std::array parameters{OSSL_PARAM_construct_utf8_string("digest", const_cast<char *>("SHA256"), 0),
                                octets("key", secret), octets("salt", salt), octets("info", asBytes(label)),
                                OSSL_PARAM_construct_end()};
    require(context && EVP_KDF_derive(context.get(), key.data(), key.size(), parameters.data()) == 1);
    return key;
}

SecretBytes scrypt(ByteView password, ByteView salt, unsigned workFactor)
{
    SecretBytes key(32);
    require(EVP_PBE_scrypt(QByteArrayView(password).data(), password.size(), salt.data(), salt.size(),
                           std::uint64_t{1} << workFactor, 8, 1, UINT64_MAX, key.data(), key.size()) == 1);
    return key;
}

std::optional<SecretBytes> x25519(ByteView scalar, ByteView point)
{
    const CurveKey own = curvePrivateKey(scalar);
    const CurveKey peer(EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, nullptr, point.data(), point.size()));
    const Handle<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(EVP_PKEY_CTX_new(own.get(), nullptr));
    require(peer && context && EVP_PKEY_derive_init(context.get()) == 1 &&
            EVP_PKEY_derive_set_peer(context.get(), peer.get()) == 1);
    SecretBytes shared(32);
    std::size_t size = shared.size();
    if (EVP_PKEY_derive(context.get(), shared.data(), &size) == 1)
        return shared;
    ERR_clear_error();
    return std::nullopt;
}

Bytes32 x25519PublicKey(ByteView scalar)
{
    Bytes32 point{};
    std::size_t size = point.size();
    require(EVP_PKEY_get_raw_public_key(curvePrivateKey(scalar).get(), point.data(), &size) == 1);
    return point;
}

std::optional<Bytes32> toMontgomeryVarTime(const Bytes32 &edwards)
{
    const Handle<BN_CTX, BN_CTX_free> pool(BN_CTX_new());
    require(pool != nullptr);
    BN_CTX *const context = pool.get();
    BN_CTX_start(context);
    std::array<BIGNUM *, 4> numbers{};
    for (BIGNUM *&number : numbers)
        number = BN_CTX_get(context);
    const auto [p, y, u, t] = numbers;

    Bytes32 bytes = edwards;
    bytes.back() &= 0x7f; // The sign of x plays no part.
    require(t && BN_set_bit(p, 255) && BN_sub_word(p, 19) && BN_lebin2bn(bytes.data(), 32, y) &&
            BN_mod_sub(t, BN_value_one(), y, p, context));
    if (BN_is_zero(t))
        return std::nullopt;
    // u = (1 + y) / (1 - y), which is on the curve if u^3 + 486662 u^2 + u is a square.
    require(BN_mod_inverse(u, t, p, context) && BN_add_word(y, 1) && BN_mod_mul(u, u, y, p, context) &&
            BN_copy(t, u) && BN_add_word(t, 486662) && BN_mod_mul(t, t, u, p, context) && BN_add_word(t, 1) &&
            BN_mod_mul(t, t, u, p, context) && BN_bn2lebinpad(u, bytes.data(), 32) == 32);
    return BN_kronecker(t, p, context) == 1 ? std::optional(bytes) : std::nullopt;
}

struct Aead::State {
    Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context{EVP_CIPHER_CTX_new()};

    void run(bool sealing, const Nonce &nonce, ByteView input, MutableBytes output) const
    {
        int count = 0;
        require(output.size() >= input.size() &&
                EVP_CipherInit_ex2(context.get(), nullptr, nullptr, nonce.data(), sealing, nullptr) == 1);
        require(input.empty() || EVP_CipherUpdate(context.get(), output.data(), &count, input.data(),
                                                  static_cast<int>(input.size())) == 1);
    }

    bool finish() const
    {
        std::uint8_t nothing = 0;
        int count = 0;
        return EVP_CipherFinal_ex(context.get(), &nothing, &count) == 1;
    }
};

Aead::Aead(ByteView key) : m_state(std::make_unique<State>())
{
    require(m_state->context && key.size() == 32 && chaCha20Poly1305() &&
            EVP_CipherInit_ex2(m_state->context.get(), chaCha20Poly1305(), key.data(), nullptr, 1, nullptr) ==
                1);
}

Aead::~Aead() = default;

void Aead::seal(const Nonce &nonce, ByteView plain, MutableBytes sealed)
{
    require(sealed.size() >= plain.size() + tagSize);
    m_state->run(true, nonce, plain, sealed);
    require(m_state->finish() && EVP_CIPHER_CTX_ctrl(m_state->context.get(), EVP_CTRL_AEAD_GET_TAG, tagSize,
                                                     &sealed[plain.size()]) == 1);
}

bool Aead::open(const Nonce &nonce, ByteView sealed, MutableBytes plain)
{
    if (sealed.size() < tagSize)
        return false;
    m_state->run(false, nonce, sealed.first(sealed.size() - tagSize), plain);
    require(EVP_CIPHER_CTX_ctrl(m_state->context.get(), EVP_CTRL_AEAD_SET_TAG, tagSize,
                                const_cast<std::uint8_t *>(sealed.last(tagSize).data())) == 1);
    return m_state->finish();
}

} // namespace coprime::age
