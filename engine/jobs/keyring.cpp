#include "jobs/keyring.h"

namespace coprime::jobs {

std::optional<rsa::PrivateKey> Keyring::key(const pki::Fingerprint &fingerprint)
{
    const std::scoped_lock guard(m_mutex);
    const auto found = m_keys.find(fingerprint);
    if (found == m_keys.end())
        return std::nullopt;
    m_lastUse = std::chrono::system_clock::now();
    return found->second;
}

std::optional<SecretBytes> Keyring::passphrase() const
{
    const std::scoped_lock guard(m_mutex);
    return m_passphrase;
}

void Keyring::remember(const pki::Fingerprint &fingerprint, const rsa::PrivateKey &key,
                       SecretBytes passphrase)
{
    const std::scoped_lock guard(m_mutex);
    m_keys.insert_or_assign(fingerprint, key);
    m_passphrase = std::move(passphrase);
    m_lastUse = std::chrono::system_clock::now();
}

bool Keyring::isUnlocked() const
{
    const std::scoped_lock guard(m_mutex);
    return !m_keys.empty();
}

void Keyring::lock()
{
    lockIfUnusedFor({});
}

void Keyring::lockIfUnusedFor(std::chrono::milliseconds time)
{
    const std::scoped_lock guard(m_mutex);
    if (std::chrono::abs(std::chrono::system_clock::now() - m_lastUse) < time)
        return;
    m_keys.clear();
    m_passphrase.reset();
}

} // namespace coprime::jobs
