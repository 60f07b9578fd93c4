#pragma once

#include "jobs/context.h"
#include "store/private_keys.h"

#include <QStringList>

namespace coprime::jobs {

/// One change to the user's private keys: they are read, edited without a lock, and then saved unless
/// another program has changed them meanwhile.
class KeyChange {
public:
    /// With `setsAside`, it starts from no keys, and keeps the old files under other names.
    explicit KeyChange(Context &context, bool setsAside = false);

    const store::PrivateKeys &before() const { return m_before; }
    store::PrivateKeys &keys() { return m_keys; }

    /// The one passphrase of all keys: the present one, which it asks for, or `offered` if there is none.
    SecretBytes settlePassphrase(const SecretBytes &offered);
    /// Puts the keys that have no passphrase yet under this one, on all cores.
    void sealOpenKeys(ByteView passphrase);
    /// Takes every key out of its passphrase.
    void openAll(ByteView passphrase);

    /// Returns the copies that were kept of files that it replaced.
    std::vector<Path> save();

private:
    Context &m_context;
    bool m_setsAside;
    store::PrivateKeys m_before;
    store::PrivateKeys m_keys;
};

/// What the user must know of the copies that KeyChange::save() kept. Empty for none.
QString describeCopies(const std::vector<Path> &copies, bool wereSetAside);

/// Asks for the passphrase until it opens the keys, whatever the keyring holds. Empty if they have none.
SecretBytes askForPassphrase(const store::PrivateKeys &keys, Context &context);

/// Context::unlock() for a key of the 2003 tool.
rsa::PrivateKey unlockLegacyKey(const store::LegacyKey &key, Context &context);

} // namespace coprime::jobs
