#include "bignum/natural.h"

#include "base/random.h"

namespace coprime::bignum {

// Defined here so that `Natural()` does not zero the words that are not in use.
Natural::Natural() = default;

Natural::Natural(std::uint64_t value)
{
    resize(64 / wordBits);
    limbs::putBits(words(), 0, value);
}

Natural::Natural(std::span<const Word> words)
{
    resize(words.size());
    std::ranges::copy(words, this->words().begin());
}

Natural::Natural(const Natural &other) : Natural(other.words()) {}

Natural::Natural(Natural &&other) noexcept
{
    *this = std::move(other);
}

Natural &Natural::operator=(const Natural &other)
{
    if (this != &other) {
        resize(other.m_size);
        std::ranges::copy(other.words(), words().begin());
    }
    return *this;
}

Natural &Natural::operator=(Natural &&other) noexcept
{
    if (this == &other)
        return *this;
    wipe(words().data(), words().size_bytes());
    m_size = other.m_size;
    if (other.m_large.empty()) {
        m_large.clear();
        std::ranges::copy(other.words(), m_small.begin());
    } else {
        m_large.swap(other.m_large);
        other.m_large.clear();
        other.m_size = 0;
    }
    return *this;
}

Natural::~Natural()
{
    if (m_large.empty())
        wipe(m_small.data(), words().size_bytes());
}

Natural Natural::zeros(std::size_t size)
{
    Natural x;
    x.resize(size);
    return x;
}

Natural Natural::powerOfTwo(std::size_t exponent)
{
    Natural x = zeros(exponent / wordBits + 1);
    limbs::putBits(x.words(), exponent, 1);
    return x;
}

Natural Natural::random(std::size_t bits)
{
    Natural x = zeros(divideUp(bits, wordBits));
    fillRandom({reinterpret_cast<std::uint8_t *>(x.words().data()), x.words().size_bytes()});
    poison(x.words());
    if (bits % wordBits != 0)
        x.words().back() >>= wordBits - bits % wordBits;
    return x;
}

Natural Natural::fromBytes(ByteView bigEndian)
{
    Natural x = zeros(divideUp(bigEndian.size(), sizeof(Word)));
    const std::span<Word> words = x.words();
    for (std::size_t i = 0; i < bigEndian.size(); ++i)
        words[i / sizeof(Word)] |= Word{bigEndian[bigEndian.size() - 1 - i]} << (8 * (i % sizeof(Word)));
    return x;
}

SecretBytes Natural::toBytes(std::size_t length) const
{
    SecretBytes bytes(length);
    const std::span<const Word> all = words();
    for (std::size_t i = 0; i < std::min(length, all.size_bytes()); ++i)
        bytes[length - 1 - i] = static_cast<std::uint8_t>(all[i / sizeof(Word)] >> (8 * (i % sizeof(Word))));
    return bytes;
}

SecretBytes Natural::toBytesVarTime() const
{
    return toBytes(divideUp(bitLengthVarTime(), 8));
}

std::size_t Natural::bitLengthVarTime() const
{
    // What is declassified here is the result, which the function's name gives away.
    std::size_t size = m_size;
    while (size > 0 && Choice::isZero(word(size - 1)).declassify())
        --size;
    if (size == 0)
        return 0;
    unsigned bits = wordBits;
    while (!Choice::ofBit(word(size - 1) >> (bits - 1)).declassify())
        --bits;
    return (size - 1) * wordBits + bits;
}

Natural Natural::trimmedVarTime() const
{
    return resized(divideUp(bitLengthVarTime(), wordBits));
}

void Natural::resize(std::size_t size)
{
    if (size < m_size)
        wipe(&words()[size], (m_size - size) * sizeof(Word));
    if (!m_large.empty()) {
        m_large.resize(size);
    } else if (size > m_small.size()) {
        m_large.resize(size);
        std::copy_n(m_small.begin(), m_size, m_large.begin());
        wipe(m_small.data(), m_size * sizeof(Word));
    } else if (size > m_size) {
        std::fill_n(&m_small[m_size], size - m_size, 0);
    }
    m_size = size;
}

Natural Natural::resized(std::size_t size) const
{
    Natural x(words().first(std::min(size, m_size)));
    x.resize(size);
    return x;
}

bool Natural::operator==(const Natural &other) const
{
    return isEqual(*this, other).declassify(); // The caller asked for a public answer.
}

Choice isEqual(const Natural &a, const Natural &b)
{
    Word difference = 0;
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i)
        difference |= a.word(i) ^ b.word(i);
    return Choice::isZero(difference);
}

Choice isLess(const Natural &a, const Natural &b)
{
    Word borrow = 0;
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i)
        limbs::subtractBorrow(a.word(i), b.word(i), borrow);
    return Choice::ofBit(borrow);
}

Choice isOdd(const Natural &x)
{
    return Choice::ofBit(x.word(0));
}

Natural select(Choice condition, const Natural &ifTrue, const Natural &ifFalse)
{
    Natural x = Natural::zeros(std::max(ifTrue.size(), ifFalse.size()));
    for (std::size_t i = 0; i < x.size(); ++i)
        x.words()[i] = condition.select(ifTrue.word(i), ifFalse.word(i));
    return x;
}

Natural operator+(const Natural &a, const Natural &b)
{
    Natural sum = a.resized(std::max(a.size(), b.size()) + 1);
    limbs::add(sum.words(), sum.words(), b.words());
    return sum;
}

Natural operator-(const Natural &a, const Natural &b)
{
    Natural difference = a;
    limbs::subtract(difference.words(), a.words(), b.words());
    return difference;
}

Natural operator<<(const Natural &x, std::size_t count)
{
    Natural shifted = Natural::zeros(x.size() + divideUp(count, wordBits));
    for (std::size_t i = 0; i < x.size(); ++i)
        limbs::putBits(shifted.words(), i * wordBits + count, x.word(i));
    return shifted;
}

Natural operator>>(const Natural &x, std::size_t count)
{
    Natural shifted = Natural::zeros(x.size());
    for (std::size_t i = 0; i < x.size(); ++i)
        shifted.words()[i] = static_cast<Word>(x.bitsAt(i * wordBits + count, wordBits));
    return shifted;
}

} // namespace coprime::bignum
