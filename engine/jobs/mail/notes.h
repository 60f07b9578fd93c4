// The only texts that Coprime mails in the clear.
#pragma once

#include "jobs/mail/draft.h"

namespace coprime::jobs {

/// Empty for S/MIME, which has none.
QString noteFor(Draft::Form form);

/// Whether the text is one of those that go with an encrypted attachment, and so tells the reader nothing.
bool isOurNote(const QString &text);

} // namespace coprime::jobs
