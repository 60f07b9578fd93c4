#pragma once

#include "base/progress.h"
#include "mail/heading.h"
#include "mail/server.h"

namespace coprime::mail {

/// Returns only if the server accepted the mail, and for every recipient: if it refuses one, nobody gets it.
/// A refused login is WrongPassphrase. Progress counts the mail's bytes.
void sendBySmtp(const Login &login, const Heading &heading, ByteView mail, Progress &progress);

/// Connects and logs in, and sends nothing.
void testLogin(const Login &login, Progress &progress);

} // namespace coprime::mail
