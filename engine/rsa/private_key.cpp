#include "rsa/private_key.h"

#include "base/error.h"
#include "base/translate.h"
#include "bignum/divisors.h"

namespace coprime::rsa {

/// A prime of the key, with its exponent less one.
struct CrtPrime {
    std::unique_ptr<const bignum::Modulus> modulus;
    Natural exponent;
};

/// The work on one input modulo one prime.
struct Half {
    const CrtPrime *prime = nullptr;
    const Natural *input = nullptr;
    Natural value{};
    Natural unblinder{};
};

namespace {

using bignum::Choice;
using bignum::Power;

/// A random blinding factor is a multiple of a prime of this length too rarely to matter.
constexpr std::size_t minPrimeBits = 128;

void requireConsistent(Choice condition)
{
    // A key that fails is refused, and every sound key passes.
    if (!condition.declassify())
        throw Error(ErrorCode::BadKey,
                    translate("Tr", "The private key is damaged: its numbers do not fit together."),
                    translate("Tr", "Restore it from a backup."));
}

/// Gives a secret the size of its bound, so that the size tells nothing about it.
void fitBelow(Natural &x, const Natural &bound)
{
    requireConsistent(isLess(x, bound));
    x.resize(bound.size());
}

void fitPrime(Natural &prime, const Natural &n)
{
    prime = prime.trimmedVarTime();
    requireConsistent(isOdd(prime) & isLess(prime, n) & isLess(Natural::powerOfTwo(minPrimeBits - 1), prime));
}

CrtPrime preparePrime(const PublicKey &key, const Natural &prime, const Natural &exponent)
{
    const Natural one(1);
    const Natural product = key.backend().multiply(exponent, key.exponent());
    requireConsistent(isEqual(bignum::remainder(product, prime - one), one));
    return {key.backend().prepare(prime), exponent - one};
}

/// Sets each value to input^d. With a fresh random r, u = x r^(e-1) and x^d = u (ur)^(d-1):
/// the secret exponent meets only the random ur, and no inverse of r is needed.
void raiseBlinded(const PublicKey &key, std::span<Half> halves, std::span<Power> powers)
{
    const Natural eLessOne = key.exponent() - Natural(1);
    for (std::size_t i = 0; i < halves.size(); ++i) {
        Half &half = halves[i];
        const bignum::Modulus &prime = *half.prime->modulus;
        half.value = half.unblinder = Natural::random(prime.bits() - 1);
        powers[i] = {&half.unblinder, &eLessOne, &prime};
    }
    key.backend().powerVarTime(powers);
    for (std::size_t i = 0; i < halves.size(); ++i) {
        Half &half = halves[i];
        const bignum::Modulus &prime = *half.prime->modulus;
        half.unblinder = prime.multiply(half.unblinder, prime.reduce(*half.input));
        half.value = prime.multiply(half.value, half.unblinder);
        powers[i] = {&half.value, &half.prime->exponent, &prime};
    }
    key.backend().power(powers);
    for (Half &half : halves)
        half.value = half.prime->modulus->multiply(half.value, half.unblinder);
}

} // namespace

PrivateNumbers completeNumbers(const Natural &n, const Natural &e, const Natural &d, const Natural &p,
                               const Natural &q)
{
    const PublicKey key(n, e);
    PrivateNumbers numbers{key.modulus(), key.exponent(), d, p, q, {}, {}, {}};
    fitBelow(numbers.d, numbers.n);
    fitPrime(numbers.p, numbers.n);
    fitPrime(numbers.q, numbers.n);
    numbers.dP = bignum::remainder(numbers.d, numbers.p - Natural(1));
    numbers.dQ = bignum::remainder(numbers.d, numbers.q - Natural(1));
    numbers.qInv = bignum::inverse(numbers.q, numbers.p).value;
    return numbers;
}

struct PrivateKey::Data {
    Data(PrivateNumbers &&given, const Backend &backend)
        : key(given.n, given.e, backend), numbers(std::move(given))
    {
        numbers.n = key.modulus();
        numbers.e = key.exponent();
        fitPrime(numbers.p, numbers.n);
        fitPrime(numbers.q, numbers.n);
        fitBelow(numbers.d, numbers.n);
        fitBelow(numbers.dP, numbers.p);
        fitBelow(numbers.dQ, numbers.q);
        fitBelow(numbers.qInv, numbers.p);
        requireConsistent(isEqual(backend.multiply(numbers.p, numbers.q), numbers.n));
        p = preparePrime(key, numbers.p, numbers.dP);
        q = preparePrime(key, numbers.q, numbers.dQ);
        requireConsistent(
            isEqual(p.modulus->multiply(p.modulus->reduce(numbers.q), numbers.qInv), Natural(1)));
    }

    /// Garner's recombination, and the check that keeps a faulty result from giving a prime away.
    Natural combine(const Half &modP, const Half &modQ) const
    {
        Natural x = bignum::subtractModulo(modP.value, p.modulus->reduce(modQ.value), numbers.p);
        x = p.modulus->multiply(x, numbers.qInv);
        x = key.backend().multiply(x, numbers.q);
        bignum::limbs::add(x.words(), x.words(), modQ.value.words());
        x.resize(numbers.n.size());
        if (key.apply(x) != *modP.input)
            throw Error(
                ErrorCode::BadKey,
                translate("Tr", "The private key gave a wrong result, which was discarded."),
                translate("Tr", "Check the key pair. If it is sound, the computer's memory may be faulty."));
        return x;
    }

    PublicKey key;
    PrivateNumbers numbers;
    CrtPrime p;
    CrtPrime q;
};

PrivateKey::PrivateKey(PrivateNumbers numbers, const Backend &backend)
    : m_data(std::make_shared<Data>(std::move(numbers), backend))
{
}

const PublicKey &PrivateKey::publicKey() const
{
    return m_data->key;
}

const PrivateNumbers &PrivateKey::numbers() const
{
    return m_data->numbers;
}

Natural PrivateKey::apply(const Natural &x, unsigned threads) const
{
    const PublicKey &key = publicKey();
    std::array halves{Half{&m_data->p, &x}, Half{&m_data->q, &x}};
    std::array<Power, 2> powers{};
    if (threadsUsed(threads) == 2) {
        parallelFor(2, 2, [&](std::size_t i) {
            raiseBlinded(key, std::span(halves).subspan(i, 1), std::span(powers).subspan(i, 1));
        });
    } else {
        raiseBlinded(key, halves, powers);
    }
    return m_data->combine(halves[0], halves[1]);
}

unsigned PrivateKey::threadsUsed(unsigned threads) const
{
    return threads > 1 && publicKey().backend().gainsFromSecondThread(m_data->p.modulus->bits()) ? 2 : 1;
}

std::vector<Natural> PrivateKey::applyToAll(std::span<const Natural> inputs) const
{
    std::vector<Half> halves;
    halves.reserve(2 * inputs.size());
    for (const CrtPrime *prime : {&m_data->p, &m_data->q}) {
        for (const Natural &x : inputs)
            halves.push_back({prime, &x});
    }
    std::vector<Power> powers(halves.size());
    raiseBlinded(publicKey(), halves, powers);
    std::vector<Natural> results;
    results.reserve(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i)
        results.push_back(m_data->combine(halves[i], halves[inputs.size() + i]));
    return results;
}

} // namespace coprime::rsa
