#include "support/smtp_server.h"

#include "support/process.h"

#include <QJsonDocument>

namespace coprime::test {
namespace {

/// The system's, which sees Debian's packages whatever else is on the PATH.
constexpr const char *systemPython = "/usr/bin/python3";

} // namespace

SmtpServer::SmtpServer()
{
    m_process.start(systemPython, {"-W", "ignore", COPRIME_SMTP_SERVER, toQString(m_folder.path())});
    while (!m_process.canReadLine() && m_process.waitForReadyRead(60'000)) {
    }
    m_ports = QJsonDocument::fromJson(m_process.readLine()).object();
    if (m_ports.isEmpty())
        throw Error(ErrorCode::Internal, m_process.readAllStandardError().toStdString());
}

SmtpServer::~SmtpServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool SmtpServer::isInstalled()
{
    return runIn("/", systemPython, {"-c", "import aiosmtpd"}).exitCode == 0;
}

} // namespace coprime::test
