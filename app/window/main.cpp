#include "io/message.h"
#include "ui/main_window.h"
#include "ui/widgets/look.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <csignal>

namespace {

using namespace coprime;

/// The argument as it was given, since a QString cannot hold a name that is not UTF-8.
Path pathOf(const QString &argument, std::span<char *> given)
{
    const auto found =
        std::ranges::find(given, argument, [](const char *one) { return QString::fromLocal8Bit(one); });
    return found == given.end() ? toPath(argument) : Path(*found);
}

} // namespace

int main(int argc, char **argv)
{
    forbidCoreDumps();
    // A closed pipe or a limit on file size is then an error that names its cause.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

    const QApplication application(argc, argv);
    QApplication::setApplicationName("Coprime");
    QApplication::setApplicationVersion(COPRIME_VERSION);
    QApplication::setWindowIcon(ui::icon("coprime"));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("RSA keys, encrypted files and signatures."));
    const QCommandLineOption home("home", Tr::tr("Keep the keys, contacts and settings under DIR."), "DIR");
    parser.addOption(home);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Each opens in the tab that fits its content."), "[FILE...]");
    parser.process(application);
    if (parser.isSet(home) && parser.value(home).isEmpty())
        parser.showHelp(2);

    const std::span given(argv + 1, argv + argc);
    std::vector<Path> files;
    for (const QString &argument : parser.positionalArguments())
        files.push_back(pathOf(argument, given));

    ui::MainWindow window(parser.isSet(home) ? store::Home::under(pathOf(parser.value(home), given))
                                             : store::Home::standard());
    window.show();
    window.open(std::move(files));
    return QApplication::exec();
}
