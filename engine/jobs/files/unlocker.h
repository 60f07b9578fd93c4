#pragma once

#include "age/reader.h"
#include "jobs/context.h"
#include "pki/key_file.h"

namespace coprime::jobs {

/// A private key that may open age files.
struct OpeningKey {
    age::PublicKey publicKey;
    age::Identity identity;
};

/// Finds the file keys of any number of files, and asks the user as seldom as it can.
/// Safe on several threads at once.
class Unlocker {
public:
    /// With key files, the user's own keys are not tried. Nothing is read or asked until it is needed.
    Unlocker(std::vector<Path> keyFiles, Context &context)
        : m_keyFiles(std::move(keyFiles)), m_context(context)
    {
    }

    struct Opened {
        SecretBytes fileKey;
        std::optional<age::PublicKey> key{}; ///< Nothing if a password opened it.
    };
    /// The subject names the file in a question, and is safe to show. Fails with NoMatchingKey and the
    /// names of those whom it is for.
    Opened unlock(const age::Reader &reader, const QString &subject);

    /// Tries the passwords that opened earlier files, and then asks.
    SecretBytes findPassword(const QString &subject, const std::function<bool(ByteView)> &opens);
    pki::PasswordFinder finderFor(const QString &subject);

    /// The keys of the 2003 RSA tool, unlocked.
    const std::vector<rsa::PrivateKey> &legacyKeys();

private:
    const std::vector<OpeningKey> &keys();
    std::vector<OpeningKey> ownKeys() const;
    std::vector<OpeningKey> keysIn(const Path &file);
    [[noreturn]] void failToMatch(const age::Header &header);

    const std::vector<Path> m_keyFiles;
    Context &m_context;
    std::mutex m_keysMutex;
    std::optional<Result<std::vector<OpeningKey>>> m_keys;
    std::vector<rsa::PrivateKey> m_legacyKeysInFiles;
    std::optional<Result<std::vector<rsa::PrivateKey>>> m_ownLegacyKeys;
    std::mutex m_passwordsMutex;
    std::vector<SecretBytes> m_passwords;
};

} // namespace coprime::jobs
