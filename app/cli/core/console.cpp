#include "core/console.h"

#include "core/command.h"
#include "io/output_file.h"

#include <QJsonDocument>

#include <array>
#include <condition_variable>
#include <csignal>
#include <thread>

#include <unistd.h>

namespace coprime::cli {
namespace {

/// While it lives, a signal to stop cancels the work, which then cleans up. A second one, or work that is
/// stuck on a pipe for five seconds, ends the program.
class CancelOnSignal {
public:
    explicit CancelOnSignal(Progress &progress)
    {
        current = &progress;
        struct sigaction action{};
        action.sa_handler = [](int) {
            if (Progress *running = current)
                running->cancel();
            alarm(5);
        };
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        for (std::size_t index = 0; index < stops.size(); ++index) {
            sigaction(stops[index], nullptr, &m_before[index]);
            if (m_before[index].sa_handler != SIG_IGN) // As under nohup.
                sigaction(stops[index], &action, nullptr);
        }
    }
    ~CancelOnSignal()
    {
        for (std::size_t index = 0; index < stops.size(); ++index)
            sigaction(stops[index], &m_before[index], nullptr);
        alarm(0);
        current = nullptr;
    }

private:
    static constexpr std::array stops{SIGINT, SIGTERM, SIGHUP};
    static inline std::atomic<Progress *> current = nullptr;
    std::array<struct sigaction, stops.size()> m_before{};
};

void drawUntilStopped(const std::stop_token &stop, Terminal &terminal, const Progress &progress, bool isBytes)
{
    using Clock = std::chrono::steady_clock;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    // The time that a question takes is not the work's.
    Clock::time_point start = Clock::now();
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(150),
                             [&] { return stop.stop_requested(); })) {
        if (progress.done() == 0)
            start = Clock::now();
        terminal.drawProgress(progress, Clock::now() - start, isBytes);
    }
    terminal.clearProgress();
}

} // namespace

Exit worse(Exit one, Exit other)
{
    for (const Exit exit : {Exit::Usage, Exit::Failed, Exit::Caution}) {
        if (one == exit || other == exit)
            return exit;
    }
    return Exit::Done;
}

Exit complain(Terminal &terminal, const Error &error, const QString &subject)
{
    QString message = describe(error);
    if (error.code() == ErrorCode::OutputExists)
        message += ' ' + Tr::tr("--force replaces it.");
    terminal.say(thisProgram().name + QString(": ") +
                 (subject.isEmpty() ? message : subject + ": " + message));
    return error.code() == ErrorCode::Usage ? Exit::Usage : Exit::Failed;
}

void CommonOptions::describe(Syntax &syntax)
{
    using enum bignum::BackendKind;
    syntax.heading(Tr::tr("Options of every command"));
    syntax.option("--passphrase-file", "FILE", given.passphraseFile,
                  Tr::tr("First line: the passphrase of your keys, or under ca of the authority"));
    syntax.option("--password-file", "FILE", given.passwordFile,
                  Tr::tr("First line: the password of the file at hand"));
    syntax.option("--home", "DIR", home, Tr::tr("Keep the keys, contacts and settings under DIR"));
    syntax.choice("--backend", backend, {{"auto", Auto}, {"gmp", Gmp}, {"native", Native}},
                  Tr::tr("The arithmetic; the default comes from the settings"));
    syntax.flag("-f,--force", force, Tr::tr("Replace an existing output"));
    syntax.flag("-y,--yes", given.yes,
                Tr::tr("Answer yes to a question, such as whether to use an expired key"));
    syntax.flag("-q,--quiet", quiet, Tr::tr("No progress or notes"));
}

Console::Console(const CommonOptions &options, Terminal &terminal)
    : m_options(options), m_terminal(terminal), m_answers(std::make_shared<Answers>(terminal, options.given)),
      m_session(options.home.empty() ? store::Home::standard() : store::Home::under(options.home))
{
    bignum::chooseBackend(
        bignum::backend(options.backend ? *options.backend : store::Settings::load(home()).backend));
}

void Console::print(const QString &lines) const
{
    writeFile("-", asBytes(lines.toStdString() + '\n'));
}

void Console::printJson(const QJsonArray &items) const
{
    writeFile("-", asBytes(QJsonDocument(items).toJson().toStdString()));
}

void Console::note(const QString &line) const
{
    if (!m_options.quiet)
        m_terminal.say(line);
}

void Console::waitFor(QFuture<void> future, Progress &progress, bool isBytes)
{
    const CancelOnSignal cancelling(progress);
    std::jthread drawing;
    if (m_terminal.isInteractive() && !m_options.quiet)
        drawing = std::jthread(
            [&](const std::stop_token &stop) { drawUntilStopped(stop, m_terminal, progress, isBytes); });
    future.waitForFinished();
}

} // namespace coprime::cli
