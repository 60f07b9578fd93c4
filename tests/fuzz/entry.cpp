// What libFuzzer calls. COPRIME_FUZZ_TARGET names the target, and without it the program lists them.
#include "target.h"

#include <QtGlobal>

#include <cstdio>
#include <cstdlib>

namespace coprime::fuzz {
namespace {

Target chosenTarget = nullptr;

} // namespace

std::map<std::string, Target> &targets()
{
    static std::map<std::string, Target> byName;
    return byName;
}

extern "C" int LLVMFuzzerInitialize(int *, char ***)
{
    const auto named = targets().find(qgetenv("COPRIME_FUZZ_TARGET").toStdString());
    if (named == targets().end()) {
        for (const auto &[name, target] : targets())
            std::puts(name.c_str());
        std::_Exit(std::fflush(stdout) == 0 && qEnvironmentVariableIsEmpty("COPRIME_FUZZ_TARGET") ? 0 : 2);
    }
    chosenTarget = named->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    chosenTarget({data, size});
    return 0;
}

} // namespace coprime::fuzz
