// How received mail appears in the console's output.
#pragma once

#include "core/console.h"
#include "jobs/mail/opened_mail.h"

namespace coprime::cli {

QStringList describeHeading(const mail::Heading &heading);
QJsonObject toJson(const mail::Heading &heading);

void noteOfferedKeys(const Console &console, const jobs::MailFacts &facts);

} // namespace coprime::cli
