#pragma once

#include "base/secret.h"
#include "io/path.h"

#include <QString>

#include <chrono>

namespace coprime::mail {

/// An SMTP server, and how to reach it.
struct Server {
    /// Under TLS the certificate and the host name are always verified.
    enum class Security {
        Tls,
        StartTls,
        StartTlsIfOffered, ///< Only for this computer.
        None,              ///< Only for this computer.
    };

    QString host{};
    int port = 587;
    Security security = Security::StartTls;
    QString user{};     ///< Empty for no login.
    Path authorities{}; ///< A PEM file to trust in place of the system's authorities.
    /// How long the server may stay silent. It gets three times that to accept a whole mail.
    std::chrono::seconds patience{20};

    /// Reads smtp://HOST[:PORT] or smtps://HOST[:PORT]. Port 465 means TLS, and 25 and 587 STARTTLS; for any
    /// other the scheme decides. Fails with Usage.
    static Server fromUrl(const QString &url);

    bool isLoopback() const;
    /// "host:port", safe to show.
    QString text() const;
    /// Fails with Usage or Refused if it must not be used.
    void check() const;
};

struct Login {
    Server server;
    SecretBytes password{};
};

} // namespace coprime::mail
