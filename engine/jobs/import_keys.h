#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct FoundKeys;

struct ImportRequest {
    std::vector<Path> files;
    SecretBytes pasted{};
    /// For a private key without a certificate, or else the user's own name and address for the one person
    /// in the input. Either may be empty.
    pki::Identity identity{};
    /// The user says that a private key or a backup is theirs. It also takes a certificate for their key that
    /// has another name or a less trusted issuer.
    bool isMine = false;
    bool makesCurrent = false; ///< The same, and the first private key becomes current.
    bool setsAside = false;    ///< As OldKeys::SetAside.
    SecretBytes passphrase{};  ///< For the user's first key. Empty for none.
    /// From a preview, so that nothing is read or asked twice and exactly what was shown is stored.
    std::shared_ptr<const FoundKeys> found{};
};

/// One thing in the input. Its text is safe to show.
struct FoundItem {
    QString kind; ///< Such as "private key".
    QString title;
    QString detail{};
    bool isPrivate = false;
    std::optional<store::Role> role{}; ///< If it is a key.
};

/// What the input holds, and what the user has to say before it can be stored.
struct ImportPreview {
    std::shared_ptr<const FoundKeys> found;
    std::vector<FoundItem> items{};
    bool holdsPrivateKey = false;
    bool needsOwnership = false;  ///< isMine, makesCurrent or setsAside.
    bool needsIdentity = false;   ///< Both the name and the address.
    bool needsPassphrase = false; ///< Or the decision to have none.
    bool namesOnePerson = false;  ///< An identity would name a new contact.
};

/// Asks for the passwords of the files, and stores nothing.
ImportPreview previewImport(const ImportRequest &request, Context &context);

struct Imported {
    QString text; ///< What was found and what became of it, safe to show.
    std::optional<store::Person> person{};
};

/// Stores the private keys and backups in the input, and its people, authorities and CRLs, none of them
/// trusted for it, and puts a new certificate for the user's key in use. If any input is bad, nothing is
/// stored.
std::vector<Imported> importKeys(const ImportRequest &request, Context &context);

} // namespace coprime::jobs
