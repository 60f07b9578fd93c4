#pragma once

#include "io/path.h"
#include "mail/entity.h"

namespace coprime::mail {

/// Opens a new mail in the user's mail program, for them to send. The attachments are written to a new folder
/// inside `outbox`, which is returned, and what has lain in the outbox for a week is removed.
/// No shell is involved, and no text can become an option, a recipient or an attachment.
Path openInMailProgram(const Heading &heading, const QString &text,
                       const std::vector<Attachment> &attachments, const Path &outbox);

} // namespace coprime::mail
