#include "mail/server.h"

#include "io/message.h"

#include <QUrl>

#include <arpa/inet.h>

namespace coprime::mail {

Server Server::fromUrl(const QString &url)
{
    const QUrl parsed(url.contains("://") ? url : "smtp://" + url, QUrl::StrictMode);
    const bool saysTls = parsed.scheme() == "smtps";
    // The text is not repeated, since it may hold a password.
    if (!parsed.isValid() || parsed.host().isEmpty() || (!saysTls && parsed.scheme() != "smtp") ||
        !parsed.userInfo().isEmpty())
        fail(
            ErrorCode::Usage, Tr::tr("That is not the address of a mail server."),
            Tr::tr(
                "Write it like smtps://mail.example.org or smtp://mail.example.org:587, with no user or password."));
    Server server{parsed.host(), parsed.port(saysTls ? 465 : 587)};
    if (server.port == 465 || (saysTls && server.port != 25 && server.port != 587))
        server.security = Security::Tls;
    return server;
}

bool Server::isLoopback() const
{
    constexpr std::uint32_t loopbackNet = 127;
    const std::string name = host.toLower().toStdString();
    in_addr four{};
    // libcurl itself maps this name to loopback, and asks no resolver.
    return name == "localhost" || name == "::1" ||
           (inet_pton(AF_INET, name.c_str(), &four) == 1 && ntohl(four.s_addr) >> 24 == loopbackNet);
}

QString Server::text() const
{
    return visible(host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

void Server::check() const
{
    QUrl url;
    url.setHost(host, QUrl::StrictMode);
    if (url.host().isEmpty() || port < 1 || port > 65535)
        fail(ErrorCode::Usage, Tr::tr("%1 is not the name and port of a mail server.").arg(inQuotes(text())),
             Tr::tr("Write the name like mail.example.org."));
    if (security != Security::Tls && security != Security::StartTls && !isLoopback())
        fail(ErrorCode::Refused,
             Tr::tr("An unencrypted connection is possible only to this computer, not to %1.").arg(text()),
             Tr::tr("Use TLS or STARTTLS."));
}

} // namespace coprime::mail
