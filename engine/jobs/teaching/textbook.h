// RSA as the textbooks show it, without padding. It is not safe, and takes only throw-away keys.
#pragma once

#include "bignum/choice.h"
#include "jobs/context.h"

namespace coprime::jobs {

/// The most bytes whose three-digit codes always make a number below a modulus of this length.
std::size_t longestBlockFor(unsigned bits);

/// Writes the bytes' three-digit codes one after another, and reads them as one decimal number.
bignum::Natural numberOfBlock(ByteView block, const bignum::Backend &backend);
Bytes blockOfNumber(const bignum::Natural &number, std::size_t length, const bignum::Backend &backend);

constexpr std::array<unsigned, 4> exampleKeySizes{32, 128, 512, 1024};

/// In decimal. d is the inverse of e modulo phi.
struct ExampleKey {
    unsigned bits = 0;
    QString p{}, q{}, n{}, phi{}, e{}, d{};
};

/// `bits` is one of exampleKeySizes.
ExampleKey makeExampleKey(unsigned bits, Context &context);

/// Each list has a decimal number for each block of the message's UTF-8.
struct WorkedExample {
    QStringList numbers; ///< With the leading zeros of the first code.
    QStringList ciphertexts;
    QStringList decrypted;
    QString message; ///< As it came back.
};

WorkedExample workExample(const ExampleKey &key, const QString &message, Context &context);

} // namespace coprime::jobs
