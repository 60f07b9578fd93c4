#include "bignum/divisors.h"

#include "bignum/long_division.h"

namespace coprime::bignum {
namespace {

// The gcd is Bernstein and Yang's ("Fast constant-time gcd computation and modular inversion", 2019).
// Its numbers are signed, in digits two bits short of a word; only the highest digit has a sign.
using SignedWord = std::make_signed_t<Word>;
using SignedWide = LimbTraits<Word>::SignedWide;
using SignedDigits = SecretVector<SignedWord>;
constexpr unsigned stepsAtOnce = wordBits - 2;
constexpr Word stepMask = ~Word{0} >> 2U;

SignedWord signOf(SignedWord x)
{
    return barrier(x >> (wordBits - 1));
}

SignedDigits toSignedDigits(const Natural &x, std::size_t count)
{
    SignedDigits digits(count);
    for (std::size_t i = 0; i < count; ++i)
        digits[i] = static_cast<SignedWord>(x.bitsAt(i * stepsAtOnce, stepsAtOnce));
    return digits;
}

Natural fromSignedDigits(const SignedDigits &digits, std::size_t size)
{
    Natural x = Natural::zeros(size);
    for (std::size_t i = 0; i < digits.size(); ++i)
        limbs::putBits(x.words(), i * stepsAtOnce, static_cast<Word>(digits[i]));
    return x;
}

/// x = (x, negated if `negate` is all ones) + (m, if `add` is all ones).
void adjust(SignedDigits &x, SignedWord negate, const SignedDigits &m, SignedWord add)
{
    SignedWord carry = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        carry += ((x[i] ^ negate) - negate) + (m[i] & add);
        x[i] = i + 1 < x.size() ? carry & static_cast<SignedWord>(stepMask) : carry;
        carry >>= stepsAtOnce;
    }
}

/// Takes (f, g) to (uf + vg, qf + rg) / 2^stepsAtOnce.
struct Transition {
    SignedWord u, v, q, r;
};

/// The next steps depend only on the lowest digits.
Transition divisionSteps(Word &delta, Word f, Word g)
{
    Word u = 1;
    Word v = 0;
    Word q = 0;
    Word r = 1;
    for (unsigned i = 0; i < stepsAtOnce; ++i) {
        const Word odd = barrier(Word{0} - (g & 1U));
        const auto positive = static_cast<Word>(signOf(static_cast<SignedWord>(Word{0} - delta)));
        const Word swap = odd & positive;
        g += ((f ^ positive) - positive) & odd;
        q += ((u ^ positive) - positive) & odd;
        r += ((v ^ positive) - positive) & odd;
        delta = (delta ^ swap) - swap + 1;
        f += g & swap;
        u = (u + (q & swap)) << 1U;
        v = (v + (r & swap)) << 1U;
        g >>= 1U;
    }
    return {static_cast<SignedWord>(u), static_cast<SignedWord>(v), static_cast<SignedWord>(q),
            static_cast<SignedWord>(r)};
}

/// Applies the transition to (a, b), adding multiples of m that make the division exact.
void transform(const Transition &t, SignedDigits &a, SignedDigits &b, const SignedDigits &m,
               SignedWord timesA, SignedWord timesB)
{
    SignedWide sumA = 0;
    SignedWide sumB = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        sumA += SignedWide{t.u} * a[i] + SignedWide{t.v} * b[i] + SignedWide{timesA} * m[i];
        sumB += SignedWide{t.q} * a[i] + SignedWide{t.r} * b[i] + SignedWide{timesB} * m[i];
        if (i > 0) {
            a[i - 1] = static_cast<SignedWord>(static_cast<Word>(sumA) & stepMask);
            b[i - 1] = static_cast<SignedWord>(static_cast<Word>(sumB) & stepMask);
        }
        sumA >>= stepsAtOnce;
        sumB >>= stepsAtOnce;
    }
    a.back() = static_cast<SignedWord>(sumA);
    b.back() = static_cast<SignedWord>(sumB);
}

/// The multiple of m that clears the lowest digit of xa + yb, and keeps the result in (-2m, m).
SignedWord clearingMultiple(SignedWord x, const SignedDigits &a, SignedWord y, const SignedDigits &b,
                            Word inverseOfM)
{
    const SignedWord raise = (x & signOf(a.back())) + (y & signOf(b.back()));
    const Word lowest =
        static_cast<Word>(x) * static_cast<Word>(a[0]) + static_cast<Word>(y) * static_cast<Word>(b[0]);
    return raise - static_cast<SignedWord>((inverseOfM * lowest + static_cast<Word>(raise)) & stepMask);
}

/// The gcd. If asked, also the factor that takes x to the gcd modulo `odd`.
Natural extendedGcd(const Natural &odd, const Natural &x, Natural *factor)
{
    const std::size_t bits = std::max(odd.size(), x.size()) * wordBits;
    const std::size_t count = bits / stepsAtOnce + 2;
    const SignedDigits m = toSignedDigits(odd, count);
    const Word inverseOfM = limbs::invert(odd.word(0));
    SignedDigits f = m;
    SignedDigits g = toSignedDigits(x, count);
    SignedDigits d(count);
    SignedDigits e = toSignedDigits(Natural(1), count);
    Word delta = 1;
    // The paper's theorem 11.2: after so many steps, g is zero.
    for (std::size_t steps = 0; steps < (49 * bits + 80) / 17; steps += stepsAtOnce) {
        const Transition t = divisionSteps(delta, static_cast<Word>(f[0]), static_cast<Word>(g[0]));
        transform(t, f, g, m, 0, 0);
        if (factor)
            transform(t, d, e, m, clearingMultiple(t.u, d, t.v, e, inverseOfM),
                      clearingMultiple(t.q, d, t.r, e, inverseOfM));
    }
    const SignedWord negative = signOf(f.back());
    adjust(f, negative, m, 0);
    if (factor) {
        adjust(d, 0, m, signOf(d.back()));
        adjust(d, negative, m, 0);
        adjust(d, 0, m, signOf(d.back()));
        *factor = fromSignedDigits(d, odd.size());
    }
    return fromSignedDigits(f, odd.size());
}

} // namespace

Natural remainder(const Natural &x, const Natural &m)
{
    const std::size_t bits = m.bitLengthVarTime();
    const std::size_t size = divideUp(bits, wordBits);
    const std::size_t shift = size * wordBits - bits;
    Natural rest = x << shift;
    rest.resize(std::max(x.size(), size) + 1);
    longDivide<Timing::Constant>(rest.words(), (m << shift).words().first(size));
    rest.resize(size);
    rest.resize(m.size());
    return rest >> shift;
}

Natural divideExactly(const Natural &x, const Natural &odd)
{
    // Hensel's division: each word of the quotient clears the lowest word that is left.
    const Natural divisor = odd.resized(x.size());
    const Word inverseOfLowest = limbs::invert(odd.word(0));
    Natural quotient = x;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const std::span<Word> rest = quotient.words().subspan(i);
        const Word digit = rest[0] * inverseOfLowest;
        limbs::subtractProduct(rest, divisor.words(), digit);
        rest[0] = digit;
    }
    return quotient;
}

Natural negatedInverse(const Natural &odd, std::size_t size)
{
    return divideExactly(Natural::zeros(size) - Natural(1), odd);
}

Natural gcd(const Natural &odd, const Natural &x)
{
    return extendedGcd(odd, x, nullptr);
}

Inverse inverse(const Natural &x, const Natural &odd)
{
    Inverse result;
    result.exists = isEqual(extendedGcd(odd, x, &result.value), Natural(1));
    return result;
}

Natural addModulo(const Natural &a, const Natural &b, const Natural &m)
{
    Natural sum = a;
    limbs::reduceOnce(sum.words(), limbs::add(sum.words(), a.words(), b.words()), m.words());
    return sum;
}

Natural subtractModulo(const Natural &a, const Natural &b, const Natural &m)
{
    Natural difference = a;
    const Word borrow = limbs::subtract(difference.words(), a.words(), b.words());
    limbs::addIf(Choice::ofBit(borrow), difference.words(), m.words());
    return difference;
}

} // namespace coprime::bignum
