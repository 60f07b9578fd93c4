#include "rsa/public_key.h"

#include "base/error.h"
#include "base/translate.h"

#include <mutex>

namespace coprime::rsa {

struct PublicKey::Data {
    Data(const Natural &modulus, const Natural &exponent, const Backend &arithmetic)
        : n(modulus.trimmedVarTime()), e(exponent.trimmedVarTime()), bits(n.bitLengthVarTime()),
          backend(arithmetic)
    {
    }

    /// Prepared on first use: most keys that are loaded are only listed.
    const bignum::Modulus &prepared()
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_prepared)
            m_prepared = backend.prepare(n);
        return *m_prepared;
    }

    const Natural n;
    const Natural e;
    const std::size_t bits;
    const Backend &backend;

private:
    std::mutex m_mutex;
    std::unique_ptr<const bignum::Modulus> m_prepared;
};

PublicKey::PublicKey(const Natural &n, const Natural &e, const Backend &backend)
    : m_data(std::make_shared<Data>(n, e, backend))
{
    if (bits() > maxKeyBits)
        throw Error(ErrorCode::OverLimit,
                    withNumber(translate("Tr", "The RSA key has %1 bits, and the limit is 16,384."), bits()));
    if (bits() < minKeyBits)
        throw Error(
            ErrorCode::BadKey,
            withNumber(translate("Tr", "The RSA key has %1 bits, which is too short for any use."), bits()));
    if (e.bitLengthVarTime() > 64)
        throw Error(ErrorCode::OverLimit,
                    translate("Tr", "The public exponent of the RSA key has more than 64 bits."),
                    translate("Tr", "That is the sign of a small private exponent, which gives a key away."));
    if (n.bitsAt(0, 1) == 0)
        throw Error(ErrorCode::BadKey, translate("Tr", "The RSA key is invalid: its modulus is even."));
    if (e.bitsAt(0, 1) == 0 || e.bitLengthVarTime() < 2)
        throw Error(ErrorCode::BadKey,
                    translate("Tr", "The RSA key is invalid: its public exponent is even or 1."));
}

const Natural &PublicKey::modulus() const
{
    return m_data->n;
}

const Natural &PublicKey::exponent() const
{
    return m_data->e;
}

const Backend &PublicKey::backend() const
{
    return m_data->backend;
}

std::size_t PublicKey::bits() const
{
    return m_data->bits;
}

void PublicKey::requireSafeLength() const
{
    if (bits() < minSafeKeyBits)
        throw Error(
            ErrorCode::BadKey,
            withNumber(
                translate("Tr", "The RSA key has only %1 bits, which is too weak to encrypt or sign with."),
                bits()),
            translate("Tr", "Use a key of at least 2048 bits."));
}

std::optional<Natural> PublicKey::representative(ByteView bytes) const
{
    if (bytes.size() != size())
        return std::nullopt;
    Natural x = Natural::fromBytes(bytes);
    if (!isLess(x, modulus()).declassify()) // Signatures and ciphertexts are public.
        return std::nullopt;
    return x;
}

Natural PublicKey::apply(Natural x) const
{
    backend().powerVarTime(std::array{bignum::Power{&x, &exponent(), &m_data->prepared()}});
    return x;
}

bool PublicKey::operator==(const PublicKey &other) const
{
    return modulus() == other.modulus() && exponent() == other.exponent();
}

} // namespace coprime::rsa
