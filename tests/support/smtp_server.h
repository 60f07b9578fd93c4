#pragma once

#include "support/testing.h"

#include <QJsonObject>
#include <QProcess>

namespace coprime::test {

/// The servers of smtp_server.py, on loopback, for as long as this object lives.
class SmtpServer {
public:
    SmtpServer();
    ~SmtpServer();

    static bool isInstalled();

    /// Of "starttls", "tls", "plain", "misnamed", "small" or "silent".
    int port(const QString &kind) const { return m_ports[kind].toInt(); }
    Path operator/(const Path &name) const { return m_folder / name; }
    qsizetype mailCount() const { return namesIn(m_folder.path()).filter(".eml").size(); }
    Path lastMail() const { return m_folder / (std::to_string(mailCount()) + ".eml"); }
    /// The sender and the recipients, with spaces between them.
    QByteArray lastEnvelope() const { return contentOf(lastMail().replace_extension(".envelope")); }

private:
    ScratchFolder m_folder;
    QProcess m_process;
    QJsonObject m_ports;
};

} // namespace coprime::test

#define REQUIRE_SMTP_SERVER()                                                                                \
    if (!coprime::test::SmtpServer::isInstalled())                                                           \
    QSKIP("Python's aiosmtpd is not installed.")
