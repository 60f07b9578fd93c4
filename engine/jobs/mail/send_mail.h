// The three ways out. If any of them fails, nothing was sent or saved, unless its error says otherwise.
#pragma once

#include "jobs/files/protection.h"
#include "jobs/mail/draft.h"
#include "mail/server.h"

namespace coprime::jobs {

struct PreparedMail {
    mail::Heading heading;
    Audience audience;
    QStringList attachments; ///< The names that anyone can read, safe to show.
    Path folder{};           ///< Where a mail program finds them.
};

/// Returns only once the server has accepted the mail.
PreparedMail sendMail(const Draft &draft, const mail::Login &login, Context &context);
/// As an .eml file.
PreparedMail saveMail(const Draft &draft, const Destination &destination, Context &context);
/// The user still has to send it. A mail program cannot be handed S/MIME.
PreparedMail handOverMail(const Draft &draft, Context &context);

/// Connects and logs in, and sends nothing.
void testMailLogin(const mail::Login &login, Context &context);

} // namespace coprime::jobs
