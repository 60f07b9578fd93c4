#pragma once

#include "jobs/context.h"

#include <QStringList>

namespace coprime::jobs {

struct RecipientChoice {
    QStringList who; ///< See resolveWho().
    bool includeSelf = true;
};

struct Recipient {
    enum class Reason { Named, Self, Always };

    store::Person person;
    age::PublicKey key;
    Reason reason;

    /// Such as "Ada <ada@example.org> (unconfirmed)". Safe to show.
    QString text() const;
};

/// Who would be able to open a file: those named, the user if they have a key, and anyone who is always
/// included, each once. Fails if that is nobody, or if a key is revoked, too short or not for encryption.
/// It asks nothing, so that the list can be shown beforehand.
std::vector<Recipient> listRecipients(const RecipientChoice &choice, Context &context);

/// The same, having asked about each expired key of someone else's.
std::vector<Recipient> resolveRecipients(const RecipientChoice &choice, Context &context);

} // namespace coprime::jobs
