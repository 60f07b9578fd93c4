// What happens to the user's keys after they are made. Each `who` names one of them by the start of its
// fingerprint, or by a name or address that only it has.
#pragma once

#include "jobs/context.h"

#include <QStringList>

namespace coprime::jobs {

/// Asks for it even if the keys are unlocked. Empty if they have none; fails if there are no keys.
SecretBytes askPresentPassphrase(Context &context);

struct PassphraseChange {
    SecretBytes present; ///< As askPresentPassphrase() gave it.
    SecretBytes fresh;   ///< Empty for none.
};

/// For all keys at once. Returns what happened, safe to show.
QString changePassphrase(const PassphraseChange &request, Context &context);

/// Makes a retired key current, and retires the current one.
store::Person useKey(const QString &who, Context &context);
/// Fails unless it is fit to encrypt to and to sign with.
void checkFitToBeCurrent(const pki::PublicKey &key, const store::Directory &directory);

struct KeyDeletion {
    store::Person key;
    QString consequence; ///< What will no longer open, safe to show.
    bool hasBackup = false;
};

/// Changes nothing. Fails for the current key while a retired one would have to take its place.
KeyDeletion planDeletion(const QString &who, Context &context);
/// For good. Returns what happened, safe to show.
QString deleteKey(const pki::Fingerprint &key, Context &context);

} // namespace coprime::jobs
