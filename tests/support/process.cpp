#include "support/process.h"

#include "io/message.h"

#include <QProcess>

#include <unistd.h>

namespace coprime::test {

Finished runIn(const Path &folder, const QString &program, const QStringList &arguments,
               const QByteArray &input)
{
    constexpr int patienceMs = 240'000;
    QProcess process;
    process.setWorkingDirectory(toQString(folder));
    process.setChildProcessModifier([] { setsid(); });
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString builtProgram(const QString &name)
{
    return COPRIME_PROGRAMS "/" + name;
}

} // namespace coprime::test
