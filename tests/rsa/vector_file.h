#pragma once

#include "rsa/hash.h"
#include "rsa/private_key.h"

#include <QByteArray>
#include <QMap>

namespace coprime::test {

/// One example of a file under pkcs1/, with every value that is in force at its end.
class Example {
public:
    explicit Example(QMap<QByteArray, QByteArray> values) : m_values(std::move(values)) {}

    bool has(const QByteArray &name) const { return m_values.contains(name); }
    QByteArray text(const QByteArray &name) const;
    Bytes bytes(const QByteArray &name) const;
    rsa::Natural number(const QByteArray &name) const { return rsa::Natural::fromBytes(bytes(name)); }
    /// In RSA Laboratories' layout.
    rsa::PrivateNumbers privateNumbers() const;

private:
    QMap<QByteArray, QByteArray> m_values;
};

/// Reads RSA Laboratories' layout or NIST's. An example ends with the value named `last`.
std::vector<Example> readExamples(const std::string &file, const QByteArray &last);

/// From a name such as "sha256" or "SHA256".
rsa::Hash hashNamed(const QByteArray &name);

} // namespace coprime::test
