#pragma once

#include "bignum/text.h"
#include "rsa/generate.h"

#include <QByteArray>

namespace coprime::test {

/// A 2048-bit key, made once.
inline const rsa::PrivateKey &sampleKey()
{
    static const rsa::PrivateKey key = [] {
        Progress progress;
        return rsa::generateKey(2048, progress);
    }();
    return key;
}

/// n, e, d, p and q in hex, as the helper programs read a key.
inline QByteArray keyAsText(const rsa::PrivateNumbers &numbers)
{
    std::string text;
    for (const rsa::Natural *number : {&numbers.n, &numbers.e, &numbers.d, &numbers.p, &numbers.q})
        text += bignum::toHexVarTime(*number) + ' ';
    return QByteArray::fromStdString(text);
}

} // namespace coprime::test
