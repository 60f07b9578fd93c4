#include "store/own_keys.h"

#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "pki/key_file.h"
#include "store/legacy_keys.h"

#include <algorithm>

namespace coprime::store {
namespace {

[[noreturn]] void failUnknownContent()
{
    fail(ErrorCode::Damaged, Tr::tr("It is not a list of private keys, each with its certificate."));
}

OwnKey takeOwnKey(std::span<const pki::PemBlock> &blocks)
{
    std::optional<pki::StoredKey> stored = pki::StoredKey::from(blocks.front());
    pki::Certificates certificates;
    for (blocks = blocks.subspan(1); !blocks.empty() && blocks.front().label == "CERTIFICATE";
         blocks = blocks.subspan(1)) {
        std::optional<pki::Certificate> certificate = pki::Certificate::fromDer(blocks.front().der);
        if (!certificate)
            failUnknownContent();
        certificates.push_back(std::move(*certificate));
    }
    if (!stored || !stored->isPkcs8() || certificates.empty() ||
        certificates.front().key().kind() != pki::KeyKind::Rsa)
        failUnknownContent();
    return {std::move(*stored), std::move(certificates)};
}

bool areTwoHalves(const OwnKey &encrypting, const OwnKey &signing)
{
    const pki::Certificate &first = encrypting.certificate();
    const pki::Certificate &second = signing.certificate();
    return first.mayEncrypt() && !first.maySign() && second.maySign() && !second.mayEncrypt() &&
           first.identity() == second.identity();
}

/// A public file that is for none of these keys may be the only copy of something.
void keepUnknownPublicFile(const Home &home, const OwnKeys &keys, const StoreLock &lock)
{
    const auto isKnown = attempt([&] {
        const pki::KeyFile old = pki::KeyFile::read(readFile(home.publicKey, pki::largestKeyFile));
        return !old.holdsSecrets() && old.publicKeys.size() == 1 &&
               std::ranges::count(keys, old.publicKeys.front(), &OwnKey::publicKey) > 0;
    });
    if (std::filesystem::exists(home.publicKey) && !(isKnown && *isKnown))
        lock.keepCopyOf(home.publicKey);
}

void writePublicFile(const Home &home, const OwnKeys &keys, const StoreLock &lock)
{
    keepUnknownPublicFile(home, keys, lock);
    lock.replace(home.publicKey, keys.front().publicPem(), 0644);
}

} // namespace

pki::Certificates OwnKey::chain() const
{
    pki::Certificates chain{certificate()};
    std::ranges::copy_if(certificates, std::back_inserter(chain),
                         [&](const pki::Certificate &other) { return other.key() != publicKey(); });
    return chain;
}

void OwnKey::useChain(pki::Certificates chain)
{
    for (const pki::Certificate &earlier : certificates) {
        if (earlier.key() == publicKey() && earlier != chain.front())
            chain.push_back(earlier);
    }
    certificates = std::move(chain);
}

std::optional<rsa::PrivateKey> OwnKey::open(ByteView passphrase) const
{
    std::optional<rsa::PrivateKey> key = stored.open(passphrase);
    if (key && key->publicKey() != publicKey().rsa())
        fail(ErrorCode::BadKey,
             Tr::tr("The private key does not belong to the certificate that is stored with it."),
             Tr::tr("Put back a good copy of the key file."));
    return key;
}

SecretBytes OwnKey::pem() const
{
    SecretBytes pem = stored.pem();
    append(pem, pki::toPem(certificates));
    return pem;
}

Bytes OwnKey::publicPem() const
{
    return pki::toPem(publicKey(), chain());
}

std::size_t currentCountOf(const OwnKeys &keys)
{
    return keys.size() > 1 && areTwoHalves(keys[0], keys[1]) ? 2 : std::min<std::size_t>(keys.size(), 1);
}

const OwnKey &signingKeyOf(const OwnKeys &keys)
{
    return keys.at(currentCountOf(keys) - 1);
}

void putInFront(OwnKeys &keys, std::size_t index)
{
    const auto lift = [&](OwnKeys::iterator key) { std::rotate(keys.begin(), key, key + 1); };
    lift(keys.begin() + static_cast<std::ptrdiff_t>(index));
    const auto other = std::ranges::find_if(
        keys, [&](const OwnKey &key) { return areTwoHalves(key, keys[0]) || areTwoHalves(keys[0], key); });
    if (other == keys.end())
        return;
    lift(other);
    if (!areTwoHalves(keys[0], keys[1]))
        std::swap(keys[0], keys[1]);
}

SecretBytes toPem(const OwnKeys &keys)
{
    SecretBytes pem;
    for (const OwnKey &key : keys)
        append(pem, key.pem());
    return pem;
}

OwnKeys parseOwnKeys(ByteView content)
{
    const std::vector<pki::PemBlock> blocks = pki::findPemBlocks(asText(pki::toUtf8(content)));
    OwnKeys keys;
    for (std::span rest(blocks); !rest.empty();)
        keys.push_back(takeOwnKey(rest));
    if (keys.empty())
        failUnknownContent();
    return keys;
}

OwnKeys loadOwnKeys(const Home &home)
{
    if (!isPresent(home.privateKeys))
        return {};
    const SecretBytes content = readFile(home.privateKeys, pki::largestKeyFile);
    Result<OwnKeys> keys = attempt([&] { return parseOwnKeys(content); });
    if (!keys && legacyKindOf(content) == LegacyFile::Private)
        return {};
    if (!keys)
        fail(ErrorCode::Damaged,
             Tr::tr("%1 cannot be read, and was left as it is. %2")
                 .arg(inQuotes(home.privateKeys), QString::fromStdString(keys.error().problem())),
             Tr::tr("Put back a good copy of it. Making a new key or restoring a backup can set it aside."));
    return std::move(*keys);
}

void saveOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after)
{
    const StoreLock lock(home);
    if (toPem(loadOwnKeys(home)) != toPem(before))
        failChangedMeanwhile();
    writeOwnKeys(home, before, after, lock);
}

void writeOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after, const StoreLock &lock)
{
    if (after.empty()) {
        keepUnknownPublicFile(home, before, lock);
        lock.remove(home.privateKeys);
        lock.remove(home.publicKey);
        return;
    }
    lock.replace(home.privateKeys, toPem(after), 0600);
    if (const auto written = attempt([&] { writePublicFile(home, after, lock); }); !written)
        fail(written.error().code(),
             Tr::tr("Your keys were saved, but the public file was not. %1").arg(describe(written.error())),
             Tr::tr("Checking your key pair then offers to rebuild it."));
}

void failChangedMeanwhile()
{
    fail(ErrorCode::Refused,
         Tr::tr("Another program changed your keys meanwhile, so this change was not saved."),
         Tr::tr("Try again."));
}

void rebuildPublicFile(const Home &home)
{
    const StoreLock lock(home);
    const OwnKeys keys = loadOwnKeys(home);
    if (keys.empty())
        fail(ErrorCode::NotFound, Tr::tr("There is no private key to rebuild the public file from."));
    writePublicFile(home, keys, lock);
}

} // namespace coprime::store
