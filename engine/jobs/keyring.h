#pragma once

#include "base/secret.h"
#include "pki/fingerprint.h"
#include "rsa/private_key.h"

#include <chrono>
#include <map>
#include <mutex>

namespace coprime::jobs {

/// The keys that the user has unlocked, and the passphrase that opens their others. No call waits long,
/// so the window's thread may use it too.
class Keyring {
public:
    std::optional<rsa::PrivateKey> key(const pki::Fingerprint &fingerprint);
    std::optional<SecretBytes> passphrase() const;
    void remember(const pki::Fingerprint &fingerprint, const rsa::PrivateKey &key, SecretBytes passphrase);

    bool isUnlocked() const;
    /// Forgets everything. A job that is running keeps the key that it has.
    void lock();
    void lockIfUnusedFor(std::chrono::milliseconds time);

private:
    mutable std::mutex m_mutex;
    std::map<pki::Fingerprint, rsa::PrivateKey> m_keys;
    std::optional<SecretBytes> m_passphrase;
    /// By the wall clock, which unlike the steady one goes on while the computer sleeps.
    std::chrono::system_clock::time_point m_lastUse;
};

} // namespace coprime::jobs
