#include "core/terminal.h"

#include "io/message.h"

#include <QLocale>
#include <QScopeGuard>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace coprime::cli {
namespace {

/// A message that cannot be written has nowhere else to go.
void show(const QString &text)
{
    static_cast<void>(std::fputs(text.toUtf8().constData(), stderr));
}

} // namespace

Terminal::Terminal()
{
    if (isatty(STDERR_FILENO))
        m_keyboard = Descriptor(open("/dev/tty", O_RDONLY | O_CLOEXEC));
}

void Terminal::say(const QString &line)
{
    const std::scoped_lock lock(m_mutex);
    eraseBar();
    show(line + '\n');
}

SecretBytes Terminal::ask(const QString &prompt, Echo echo)
{
    const std::scoped_lock lock(m_mutex);
    eraseBar();
    termios usual{};
    if (tcgetattr(m_keyboard.get(), &usual) != 0)
        failToRead("/dev/tty");
    // Ctrl+C ends the line instead of the program, so that the echo always comes back.
    termios asking = usual;
    asking.c_lflag &= ~static_cast<tcflag_t>(echo == Echo::Off ? ISIG | ECHO : ISIG);
    asking.c_lflag |= ICANON | ECHONL;
    asking.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(m_keyboard.get(), TCSANOW, &asking);
    const auto restore = qScopeGuard([&] { tcsetattr(m_keyboard.get(), TCSANOW, &usual); });

    show(prompt);
    SecretBytes line(4096); // The longest that a terminal gives.
    line.resize(readSome(m_keyboard, line, "/dev/tty"));
    if (!asText(line).ends_with('\n')) {
        show("\n");
        fail(ErrorCode::Cancelled, Tr::tr("Cancelled."));
    }
    line.pop_back();
    return line;
}

void Terminal::drawProgress(const Progress &progress, std::chrono::duration<double> elapsed, bool isBytes)
{
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    const auto done = static_cast<double>(progress.done());
    const auto total = static_cast<double>(progress.total());
    if (!lock || done == 0)
        return;
    constexpr int width = 24;
    const double share = total > 0 ? std::min(done / total, 0.99) : 0;
    const auto size = [](double bytes) {
        return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1);
    };
    QString line;
    if (total > 0)
        line = '[' + QString(qRound(share * width), '#').leftJustified(width, '.') + "] " +
               QString::number(qRound(100 * share)) + "%  ";
    if (isBytes)
        line += size(done) + "  " + Tr::tr("%1/s").arg(size(done / elapsed.count()));
    if (isBytes && total > 0)
        line += "  " + Tr::tr("%1 s left").arg(qRound64(elapsed.count() * (1 - share) / share));
    show('\r' + line + "\x1b[K");
    m_showsBar = true;
}

void Terminal::clearProgress()
{
    const std::scoped_lock lock(m_mutex);
    eraseBar();
}

void Terminal::eraseBar()
{
    if (std::exchange(m_showsBar, false))
        show("\r\x1b[K");
}

} // namespace coprime::cli
