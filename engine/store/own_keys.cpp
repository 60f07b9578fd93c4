#include "store/own_keys.h"

#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "io/output_file.h"
#include "pki/key_file.h"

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

SecretBytes pemOfAll(const OwnKeys &keys)
{
    SecretBytes pem;
    for (const OwnKey &key : keys)
        append(pem, key.pem());
    return pem;
}

/// Copies a file to a free name beside it.
Path keepCopyOf(const Path &file)
{
    const SecretBytes content = readFile(file, pki::largestKeyFile);
    const std::string stem =
        file.native() + ".old-" + QDate::currentDate().toString(Qt::ISODate).toStdString();
    Path copy = stem;
    for (int number = 2; isPresent(copy); ++number)
        copy = stem + '-' + std::to_string(number);
    writeFile(copy, content);
    return copy;
}

/// A public file that cannot be rebuilt from `keys` may be the only copy of something, so it is kept.
void writePublicFile(const Home &home, const OwnKeys &keys, const StoreLock &lock)
{
    const auto isRebuildable = attempt([&] {
        const pki::KeyFile old = pki::KeyFile::read(readFile(home.publicKey, pki::largestKeyFile));
        return old.privateKeys.empty() && old.publicKeys.size() == 1 &&
               std::ranges::count(keys, old.publicKeys.front(), &OwnKey::publicKey) > 0;
    });
    if (std::filesystem::exists(home.publicKey) && !(isRebuildable && *isRebuildable))
        keepCopyOf(home.publicKey);
    lock.replace(home.publicKey, keys.front().publicPem(), 0644);
}

void writeOwnKeys(const Home &home, const OwnKeys &keys, const StoreLock &lock)
{
    lock.replace(home.privateKeys, pemOfAll(keys), 0600);
    if (const auto written = attempt([&] { writePublicFile(home, keys, lock); }); !written)
        fail(written.error().code(),
             Tr::tr("Your key was saved, but its public file was not. %1").arg(describe(written.error())),
             Tr::tr("Checking your key pair then offers to rebuild it."));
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
    if (!keys)
        fail(ErrorCode::Damaged,
             Tr::tr("%1 cannot be read, and was left as it is. %2")
                 .arg(inQuotes(home.privateKeys), QString::fromStdString(keys.error().problem())),
             Tr::tr("Put back a good copy of it, or make a new key that sets this file aside."));
    return std::move(*keys);
}

void saveOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after)
{
    const StoreLock lock(home);
    if (pemOfAll(loadOwnKeys(home)) != pemOfAll(before))
        fail(ErrorCode::Refused,
             Tr::tr("Another program changed your keys meanwhile, so this change was not saved."),
             Tr::tr("Try again."));
    writeOwnKeys(home, after, lock);
}

Path setAsideOwnKeys(const Home &home, const OwnKey &fresh)
{
    const StoreLock lock(home);
    Path copy = isPresent(home.privateKeys) ? keepCopyOf(home.privateKeys) : Path();
    writeOwnKeys(home, {fresh}, lock);
    return copy;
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
