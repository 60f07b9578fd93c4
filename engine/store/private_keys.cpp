#include "store/private_keys.h"

#include "base/result.h"
#include "io/input_file.h"
#include "pki/key_file.h"
#include "store/json_file.h"

#include <algorithm>

namespace coprime::store {
namespace {

/// The modulus is only in the public file, so both are copied before either is touched.
std::vector<Path> copyFilesOf2003(const Home &home, const StoreLock &lock)
{
    if (!isPresent(home.privateKeys) ||
        legacyKindOf(readFile(home.privateKeys, pki::largestKeyFile)) != LegacyFile::Private)
        return {};
    std::vector<Path> copies{lock.keepCopyOf(home.privateKeys)};
    if (isPresent(home.publicKey))
        copies.push_back(lock.keepCopyOf(home.publicKey));
    return copies;
}

void writeLegacyKeys(const Home &home, const LegacyKeys &keys, const StoreLock &lock)
{
    const Path file = home.legacyKeysFile();
    if (keys.empty())
        lock.remove(file);
    else if (const SecretBytes pem = toPem(keys);
             !isPresent(file) || readFile(file, pki::largestKeyFile) != pem)
        lock.replace(file, pem, 0600);
}

/// The keys of `after`, each also as it was sealed before.
LegacyKeys underBothPassphrases(const LegacyKeys &before, LegacyKeys after)
{
    for (LegacyKey &key : after) {
        const auto old = std::ranges::find(before, key.publicKey, &LegacyKey::publicKey);
        if (old != before.end() && old->sealed.front().der() != key.sealed.front().der())
            key.sealed.insert(key.sealed.end(), old->sealed.begin(), old->sealed.end());
    }
    return after;
}

} // namespace

PrivateKeys PrivateKeys::load(const Home &home)
{
    return {loadOwnKeys(home), loadLegacyKeys(home)};
}

bool PrivateKeys::isProtected() const
{
    return own.empty() ? std::ranges::any_of(legacy, &LegacyKey::isProtected)
                       : own.front().stored.isProtected();
}

bool PrivateKeys::holds(const pki::PublicKey &key) const
{
    return std::ranges::count(own, key, &OwnKey::publicKey) +
               std::ranges::count(legacy, key, &LegacyKey::publicKey) >
           0;
}

std::vector<Path> savePrivateKeys(const Home &home, const PrivateKeys &before, const PrivateKeys &after)
{
    const StoreLock lock(home);
    const PrivateKeys present = PrivateKeys::load(home);
    if (toPem(present.own) != toPem(before.own) || toPem(present.legacy) != toPem(before.legacy))
        failChangedMeanwhile();
    std::vector<Path> copies = copyFilesOf2003(home, lock);
    const bool changesOwn = toPem(before.own) != toPem(after.own) || !copies.empty();
    if (changesOwn && !after.legacy.empty())
        writeLegacyKeys(
            home, copies.empty() ? underBothPassphrases(before.legacy, after.legacy) : after.legacy, lock);
    if (changesOwn)
        writeOwnKeys(home, before.own, after.own, lock);
    writeLegacyKeys(home, after.legacy, lock);
    return copies;
}

std::vector<Path> setAsidePrivateKeys(const Home &home, const PrivateKeys &fresh)
{
    const StoreLock lock(home);
    std::vector<Path> copies = copyFilesOf2003(home, lock);
    if (copies.empty() && isPresent(home.privateKeys))
        copies.push_back(lock.keepCopyOf(home.privateKeys));
    if (isPresent(home.legacyKeysFile()))
        copies.push_back(lock.keepCopyOf(home.legacyKeysFile()));
    writeLegacyKeys(home, fresh.legacy, lock);
    writeOwnKeys(home, {}, fresh.own, lock);
    return copies;
}

std::set<pki::Fingerprint> loadBackedUp(const Home &home)
{
    // It only decides on a reminder, so a damaged record counts as none.
    const auto keys = attempt([&] {
        return fingerprintsFromJson(readJsonFile(home.backupsFile()).value("keys"), home.backupsFile());
    });
    return keys ? std::set(keys->begin(), keys->end()) : std::set<pki::Fingerprint>();
}

void noteBackedUp(const Home &home, const std::vector<pki::Fingerprint> &keys)
{
    const StoreLock lock(home);
    std::set<pki::Fingerprint> all = loadBackedUp(home);
    const std::size_t known = all.size();
    all.insert(keys.begin(), keys.end());
    if (all.size() != known)
        writeJsonFile(home.backupsFile(), {{"keys", toJsonArray(all, &pki::Fingerprint::hex)}}, lock);
}

} // namespace coprime::store
