#include "core/command.h"

#include <csignal>
#include <cstdlib>

int main(int argc, char **argv)
{
    using namespace coprime;
    forbidCoreDumps();
    // A closed pipe or a limit on file size is then an error that names its cause.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    cli::Terminal terminal;
    // Every job has ended, and nothing is buffered. The libraries would only spend time freeing their tables.
    std::_Exit(static_cast<int>(cli::runCommand({argv + 1, argv + argc}, {}, terminal)));
}
