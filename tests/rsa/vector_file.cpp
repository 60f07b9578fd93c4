#include "vector_file.h"

#include "support/testing.h"

namespace coprime::test {

QByteArray Example::text(const QByteArray &name) const
{
    if (!has(name))
        throw Error(ErrorCode::NotFound, "The example lacks " + name.toStdString());
    return m_values[name];
}

Bytes Example::bytes(const QByteArray &name) const
{
    const QByteArray decoded = QByteArray::fromHex(text(name));
    return {decoded.begin(), decoded.end()};
}

rsa::PrivateNumbers Example::privateNumbers() const
{
    return {.n = number("Modulus"),
            .e = number("Public exponent"),
            .d = number(has("Private exponent") ? "Private exponent" : "Exponent"),
            .p = number("Prime 1"),
            .q = number("Prime 2"),
            .dP = number("Prime exponent 1"),
            .dQ = number("Prime exponent 2"),
            .qInv = number("Coefficient")};
}

std::vector<Example> readExamples(const std::string &file, const QByteArray &last)
{
    std::vector<Example> examples;
    QMap<QByteArray, QByteArray> values;
    QByteArray name;
    const auto begin = [&](const QByteArray &next, const QByteArray &value) {
        if (name == last)
            examples.emplace_back(values);
        name = next;
        values[name] = value;
    };
    for (const QByteArray &rawLine : contentOf(vectors() / "pkcs1" / file).split('\n')) {
        const QByteArray line = rawLine.trimmed();
        if (line.startsWith('#'))
            begin(line.endsWith(':') ? line.mid(2).chopped(1) : QByteArray(), {});
        else if (const qsizetype equals = line.indexOf(" = "); equals > 0)
            begin(line.first(equals), line.mid(equals + 3));
        else if (line.startsWith('='))
            begin({}, {});
        else
            values[name] += line;
    }
    begin({}, {});
    return examples;
}

rsa::Hash hashNamed(const QByteArray &name)
{
    using enum rsa::Hash;
    const std::map<QByteArray, rsa::Hash> hashes{
        {"sha1", Sha1}, {"sha224", Sha224}, {"sha256", Sha256}, {"sha384", Sha384}, {"sha512", Sha512}};
    return hashes.at(name.toLower());
}

} // namespace coprime::test
