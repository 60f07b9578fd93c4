#include "jobs/teaching/textbook.h"

#include "bignum/text.h"
#include "io/message.h"
#include "rsa/prime_search.h"

#include <cmath>

namespace coprime::jobs {
namespace {
namespace textbook {

using bignum::Natural;

QString decimal(const Natural &number, std::size_t digits = 0)
{
    return QString::fromStdString(bignum::toDecimalVarTime(number))
        .rightJustified(static_cast<qsizetype>(digits), '0');
}

Natural valueOf(const QString &digits)
{
    return bignum::parseDecimalVarTime(digits.toStdString()).value();
}

/// With its two highest bits set, like the search's own, which needs 64 bits or more.
Natural primeOf(unsigned bits, Progress &progress)
{
    if (bits >= 64)
        return rsa::findPrimes(1, bits, progress, bignum::chosenBackend(), 1).front();
    for (;;) {
        const std::uint64_t candidate =
            Natural::random(bits).bitsAt(0, bits) | (std::uint64_t{3} << (bits - 2)) | 1;
        std::uint64_t divisor = 3;
        while (candidate % divisor != 0)
            divisor += 2;
        if (divisor == candidate)
            return Natural(candidate);
    }
}

} // namespace textbook
} // namespace

std::size_t longestBlockFor(unsigned bits)
{
    // k codes are below 0.256 * 1000^k, and the modulus is at least 2^(bits - 1).
    return static_cast<std::size_t>(((bits - 1) * std::log10(2.0) - std::log10(0.256)) / 3);
}

bignum::Natural numberOfBlock(ByteView block, const bignum::Backend &backend)
{
    std::string digits;
    for (const std::uint8_t code : block)
        digits += std::to_string(1000 + code).substr(1);
    return bignum::parseDecimalVarTime(digits, backend).value();
}

Bytes blockOfNumber(const bignum::Natural &number, std::size_t length, const bignum::Backend &backend)
{
    std::string digits = bignum::toDecimalVarTime(number, backend);
    digits.insert(0, 3 * length - std::min(digits.size(), 3 * length), '0');
    Bytes block;
    for (std::size_t at = 0; at < digits.size(); at += 3)
        block.push_back(static_cast<std::uint8_t>(std::stoi(digits.substr(at, 3))));
    return block;
}

ExampleKey makeExampleKey(unsigned bits, Context &context)
{
    using namespace textbook;
    if (std::ranges::find(exampleKeySizes, bits) == exampleKeySizes.end())
        fail(ErrorCode::Usage, Tr::tr("An example cannot have a key of that size."));
    const bignum::Backend &backend = bignum::chosenBackend();
    const Natural e(65537);
    for (;;) {
        const Natural p = primeOf(bits / 2, context.progress());
        const Natural q = primeOf(bits / 2, context.progress());
        const Natural phi = backend.multiplyVarTime(p - Natural(1), q - Natural(1));
        if (const std::optional<Natural> d = backend.inverseVarTime(e, phi); d && p != q)
            return {bits,         decimal(p), decimal(q), decimal(backend.multiplyVarTime(p, q)),
                    decimal(phi), decimal(e), decimal(*d)};
    }
}

WorkedExample workExample(const ExampleKey &key, const QString &message, Context &context)
{
    using namespace textbook;
    const bignum::Backend &backend = bignum::chosenBackend();
    const Natural n = valueOf(key.n);
    const std::string text = message.toStdString();
    const std::size_t length = longestBlockFor(key.bits);
    WorkedExample example;
    Bytes back;
    for (std::size_t at = 0; at < text.size(); at += length) {
        context.progress().throwIfCancelled();
        const ByteView block = asBytes(std::string_view(text).substr(at, length));
        const Natural number = numberOfBlock(block, backend);
        const Natural ciphertext = backend.modularPowerVarTime(number, valueOf(key.e), n);
        const Natural decrypted = backend.modularPowerVarTime(ciphertext, valueOf(key.d), n);
        example.numbers << decimal(number, 3 * block.size());
        example.ciphertexts << decimal(ciphertext);
        example.decrypted << decimal(decrypted, 3 * block.size());
        append(back, blockOfNumber(decrypted, block.size(), backend));
    }
    example.message = QString::fromUtf8(QByteArrayView(back));
    return example;
}

} // namespace coprime::jobs
