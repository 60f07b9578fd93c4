#pragma once

#include "pki/identity.h"

#include <QDateTime>

#include <optional>
#include <vector>

namespace coprime::mail {

using Mailbox = pki::Identity;
using Mailboxes = std::vector<Mailbox>;

/// What stays readable in every mail. In one that was received, all of it is only a claim.
struct Heading {
    Mailboxes from{};
    Mailboxes to{};
    QString subject{};
    QString date{}; ///< As it came. A new mail gets the time of writing.
};

/// The address in ASCII. Fails with Usage unless it is exactly one address.
QString checkedAddress(const QString &address);
/// Reads "name@example.org" or "Name <name@example.org>". Nothing unless the text is exactly one of these.
std::optional<Mailbox> readMailbox(const QString &text);
/// For a sentence, safe to show.
QString namesOf(const Mailboxes &mailboxes);

/// The text with a space for each line break or other control character.
QString onOneLine(QString text);
/// A name that any folder can hold, and that leads nowhere else. Empty if nothing of the name is left.
QString safeFileName(const QString &name);

} // namespace coprime::mail
