#include "store/legacy_keys.h"

#include "base/result.h"
#include "bignum/text.h"
#include "io/input_file.h"
#include "io/message.h"
#include "pki/key_file.h"
#include "rsa/recover_primes.h"
#include "store/json_file.h"

#include <algorithm>

namespace coprime::store {
namespace {

constexpr std::string_view legacyHeading = "Coprime keys of 2003, format 1\n";
constexpr std::string_view legacyPublicLabel = "COPRIME 2003 PUBLIC KEY";
constexpr std::size_t largestLegacyFile = 32 << 10;

/// None unless the text holds nothing but one or two decimal numbers.
std::vector<rsa::Natural> decimalsIn(ByteView content)
{
    constexpr std::string_view space = " \t\r\n";
    const SecretBytes utf8 = content.size() > largestLegacyFile ? SecretBytes() : pki::toUtf8(content);
    std::vector<rsa::Natural> numbers;
    for (std::string_view rest = asText(utf8); rest.find_first_not_of(space) != std::string_view::npos;) {
        rest.remove_prefix(rest.find_first_not_of(space));
        const std::string_view word = rest.substr(0, rest.find_first_of(space));
        if (numbers.size() == 2 || word.find_first_not_of("0123456789") != std::string_view::npos)
            return {};
        numbers.push_back(bignum::parseDecimalVarTime(word).value());
        rest.remove_prefix(word.size());
    }
    return numbers;
}

LegacyFile kindOfDecimals(const std::vector<rsa::Natural> &numbers)
{
    constexpr std::size_t shortestExponent = 400;
    if (numbers.empty() || numbers.back().bitLengthVarTime() < shortestExponent)
        return LegacyFile::None;
    if (numbers.size() == 1)
        return LegacyFile::Private;
    return numbers.front().bitLengthVarTime() <= 64 ? LegacyFile::Public : LegacyFile::None;
}

/// The file beside it that has "public" in its name for "private", or the other way round.
Path otherHalfOf(const Path &file, bool isPrivate)
{
    QString name = toQString(file.filename());
    return file.parent_path() /
           toPath(isPrivate ? name.replace("private", "public") : name.replace("public", "private"));
}

LegacyKeys readStoredLegacyKeys(const Path &file)
{
    const SecretBytes content = readFile(file, pki::largestKeyFile);
    if (!asText(content).starts_with(legacyHeading))
        failUnknownFormat(file,
                          asText(content).starts_with(legacyHeading.substr(0, legacyHeading.size() - 2)));
    const Result<LegacyKeys> keys = attempt([&] {
        LegacyKeys found;
        for (const pki::PemBlock &block : pki::findPemBlocks(asText(content))) {
            if (block.label == legacyPublicLabel)
                found.push_back({pki::PublicKey::fromDer(block.der).value(), {}});
            else
                found.at(found.size() - 1).sealed.push_back(pki::StoredKey::from(block).value());
        }
        return found;
    });
    if (!keys || std::ranges::any_of(*keys, [](const LegacyKey &key) { return key.sealed.empty(); }))
        failDamagedStore(file);
    return *keys;
}

} // namespace

LegacyFile legacyKindOf(ByteView content)
{
    return kindOfDecimals(decimalsIn(content));
}

rsa::PrivateKey readLegacyKey(ByteView content, const Path &file, std::vector<Path> others)
{
    const std::vector<rsa::Natural> given = decimalsIn(content);
    const bool isPrivate = kindOfDecimals(given) == LegacyFile::Private;
    others.push_back(otherHalfOf(file, isPrivate));
    bool hasOtherHalf = false;
    for (const Path &other : others) {
        std::error_code absent;
        const auto numbers = attempt([&] {
            return decimalsIn(is_regular_file(other, absent) ? readFile(other, largestLegacyFile)
                                                             : SecretBytes());
        });
        if (!numbers || kindOfDecimals(*numbers) != (isPrivate ? LegacyFile::Public : LegacyFile::Private))
            continue;
        hasOtherHalf = true;
        const std::vector<rsa::Natural> &eAndN = isPrivate ? *numbers : given;
        if (auto key = rsa::recoverPrimes({eAndN[1], eAndN[0]}, isPrivate ? given[0] : numbers->front()))
            return *key;
    }
    if (hasOtherHalf)
        fail(ErrorCode::BadKey, Tr::tr("The two key files of the 2003 RSA tool do not belong together."),
             Tr::tr("Put the .rsaprivate and the .rsapublic that were made together side by side."));
    fail(
        ErrorCode::NotFound,
        isPrivate
            ? Tr::tr(
                  "This is the private file of the 2003 RSA tool, which is of no use without its public file.")
            : Tr::tr("This is the public file of the 2003 RSA tool. Nothing is encrypted to such a key."),
        Tr::tr("To open old files, put its .rsaprivate and .rsapublic side by side."));
}

bool LegacyKey::isProtected() const
{
    return std::ranges::all_of(sealed, &pki::StoredKey::isProtected);
}

std::optional<rsa::PrivateKey> LegacyKey::open(ByteView passphrase) const
{
    for (const pki::StoredKey &copy : sealed) {
        if (std::optional<rsa::PrivateKey> key = copy.open(passphrase))
            return key;
    }
    return std::nullopt;
}

Person LegacyKey::person() const
{
    Person person(publicKey, {Tr::tr("Key of the 2003 RSA tool"), {}});
    person.role = Role::Retired;
    person.isLegacy = true;
    person.standing.trust = person.standing.basis = Trust::Own;
    return person;
}

LegacyKeys loadLegacyKeys(const Home &home)
{
    LegacyKeys keys =
        isPresent(home.legacyKeysFile()) ? readStoredLegacyKeys(home.legacyKeysFile()) : LegacyKeys();
    const SecretBytes content =
        isPresent(home.privateKeys) ? readFile(home.privateKeys, pki::largestKeyFile) : SecretBytes();
    if (legacyKindOf(content) != LegacyFile::Private)
        return keys;
    const Result<rsa::PrivateKey> key = attempt([&] { return readLegacyKey(content, home.privateKeys); });
    if (!key)
        fail(ErrorCode::Damaged, Tr::tr("%1: %2").arg(inQuotes(home.privateKeys), describe(key.error())),
             Tr::tr("Or make a new key that sets both files aside."));
    if (const pki::PublicKey publicKey(key->publicKey());
        std::ranges::count(keys, publicKey, &LegacyKey::publicKey) == 0)
        keys.push_back({publicKey, {pki::KeySealer({}).seal(*key)}});
    return keys;
}

SecretBytes toPem(const LegacyKeys &keys)
{
    SecretBytes pem = toSecret(asBytes(legacyHeading));
    for (const LegacyKey &key : keys) {
        append(pem, pki::toPem(legacyPublicLabel, key.publicKey.der()));
        for (const pki::StoredKey &copy : key.sealed)
            append(pem, pki::toPem(pki::legacyKeyLabel, copy.der()));
    }
    return pem;
}

} // namespace coprime::store
