#include "workshop.h"

#include "bignum/text.h"
#include "pki/key_file.h"
#include "rsa/primality.h"

namespace coprime::test {
namespace {

QByteArray decimalLine(const Natural &number)
{
    return QByteArray::fromStdString(bignum::toDecimalVarTime(number)) + '\n';
}

} // namespace

Workshop::Workshop()
{
    put(*this / "old", "old passphrase\n");
    put(*this / "new", "new passphrase\n");
    put(*this / "pw", "file password\n");
    put(*this / "letter", "Meet me at noon.\n");
}

Finished Workshop::run(const QString &script, const QByteArray &input) const
{
    const QString preamble = R"sh(WHO='--name Kim --email kim@example.org'
        as() { local home=homes/$1; shift; "$CLI" --home "$home" "$@"; }
        newkey() { local name=$1; shift; as $name keygen -q --name $name --email $name@example.org --bits 2048 "$@"; }
        listed() { as $1 keys -q --json | awk -F'"' '{ v[$2] = $4 } $2 == "trust" { print v["kind"], $4, v["fingerprint"], v["name"] }'; }
        current() { listed $1 | awk '$1 == "current" { print $3 }'; }
        opens() { local name=$1; shift; as $name decrypt -q -o - "$@" | cmp - letter; }
        state() { find homes/$1 -type f -printf '%p %m %T@ ' -exec cksum {} \; | sort | cksum; }
        fails() { local code=0; "$@" || code=$?; [ $code = 1 ]; }
        trap 'echo "Failed: $BASH_COMMAND" >&2' ERR
    )sh";
    return Office::run(preamble + script, input);
}

rsa::PrivateNumbers numbersFrom(const Natural &p, const Natural &q, const Natural &e)
{
    const bignum::Backend &backend = bignum::chosenBackend();
    const Natural totient = backend.multiply(p - Natural(1), q - Natural(1));
    const Natural d = backend.inverseVarTime(e, totient).value();
    const auto reduced = [&](const Natural &prime) {
        return backend.divideVarTime(d, prime - Natural(1)).remainder;
    };
    return {backend.multiply(p, q), e, d, p, q, reduced(p), reduced(q), backend.inverseVarTime(q, p).value()};
}

QByteArray privatePem(const rsa::PrivateNumbers &numbers)
{
    return QByteArrayView(pki::toPem("RSA PRIVATE KEY", pki::StoredKey::from(numbers).der())).toByteArray();
}

QByteArray publicPem(const Natural &n, const Natural &e)
{
    return QByteArrayView(pki::toPem(pki::PublicKey(rsa::PublicKey(n, e)))).toByteArray();
}

Natural seededNumber(std::size_t bits, unsigned seed)
{
    const std::string bytes = seededBytes(static_cast<qsizetype>(bits) / 8 + 1, seed).toStdString();
    const Natural rest = Natural::fromBytes(asBytes(bytes)) >> (8 * bytes.size() - bits + 2);
    return ((Natural(3) << (bits - 2)) + rest).trimmedVarTime();
}

Natural primeFrom(Natural start, const Natural &step)
{
    const bignum::Backend &backend = bignum::chosenBackend();
    const auto modulo3 = [&](const Natural &x) {
        return backend.divideVarTime(x, Natural(3)).remainder.word(0);
    };
    Progress progress;
    start = (start + Natural(1 - start.bitsAt(0, 1))).trimmedVarTime();
    while ((modulo3(step) != 0 && modulo3(start) != 2) || backend.hasSmallFactor(start) ||
           !rsa::passesMillerRabin(start, 2, progress, backend))
        start = (start + step).trimmedVarTime();
    return start;
}

Natural seededPrime(std::size_t bits, unsigned seed)
{
    return primeFrom(seededNumber(bits, seed));
}

QByteArray make2003Home(const Path &folder, const Natural &p, const Natural &q, const QByteArray &text)
{
    const rsa::PrivateNumbers key = numbersFrom(p, q);
    put(folder / ".rsapublic", decimalLine(key.e) + decimalLine(key.n));
    put(folder / ".rsaprivate", decimalLine(key.d));
    const auto blockSize = static_cast<qsizetype>(key.n.bitLengthVarTime() / 24);
    QByteArray encrypted;
    for (qsizetype start = 0; start < text.size(); start += blockSize) {
        std::string codes;
        for (const char character : text.mid(start, blockSize))
            codes += QString::asprintf("%03u", static_cast<unsigned char>(character)).toStdString();
        encrypted += decimalLine(bignum::chosenBackend().modularPowerVarTime(
            bignum::parseDecimalVarTime(codes).value(), key.e, key.n));
    }
    return encrypted;
}

} // namespace coprime::test
