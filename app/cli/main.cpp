#include "core/command.h"
#include "io/prepare_process.h"
#include "translations/language.h"

#include <cstdlib>

int main(int argc, char **argv)
{
    using namespace coprime;
    prepareProcess();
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
