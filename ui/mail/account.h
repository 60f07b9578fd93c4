#pragma once

#include "mail/server.h"
#include "store/home.h"

#include <span>

namespace coprime::ui {

/// How the window sends mail. It is kept with the settings, and its password never is.
struct MailAccount {
    QString address{};
    mail::Server server{};
    bool hasKeptPassword = false; ///< In the system's keychain.

    static MailAccount load(const store::Home &home);
    void save(const store::Home &home) const;

    bool isSetUp() const { return !server.host.isEmpty(); }
    /// It names the server, so that a password never goes to another.
    QString keychainEntry() const { return server.user + '@' + server.text(); }
};

struct MailProvider {
    const char *name;
    const char *host;
    int port;
    bool needsAppPassword;
};

std::span<const MailProvider> mailProviders();

} // namespace coprime::ui
