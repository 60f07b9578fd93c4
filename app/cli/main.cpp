#include "core/command.h"
#include "translations/language.h"

#include <csignal>
#include <cstdlib>

int main(int argc, char **argv)
{
    using namespace coprime;
    forbidCoreDumps();
    // A closed pipe or a limit on file size is then an error that names its cause.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    std::optional<QCoreApplication>
        application; // Only translation needs one, and English starts sooner without.
    int nameOnly = 1;
    if (languageFor({}) != "en") {
        application.emplace(nameOnly, argv);
        useLanguage({});
    }
    cli::Terminal terminal;
    // Every job has ended, and nothing is buffered. The libraries would only spend time freeing their tables.
    std::_Exit(static_cast<int>(cli::runCommand({argv + 1, argv + argc}, {}, terminal)));
}
