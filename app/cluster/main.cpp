#include "core/command.h"
#include "io/prepare_process.h"
#include "ranks/dispatcher.h"
#include "ranks/puller.h"
#include "ranks/world.h"

namespace {

using namespace coprime;

/// Only rank 0 reads the command line, so help, questions and errors appear once.
cli::Exit runRank(const cli::Words &words, cli::Terminal &terminal)
{
    const cluster::World &world = cluster::World::instance();
    if (world.rank() != 0) {
        cluster::serveRankZero();
        world.leave();
        return cli::Exit::Done;
    }
    const cli::Exit exit = cli::runCommand(words, {}, terminal);
    cluster::dismissRanks();
    return exit;
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read without a value.
int main(int argc, char **argv)
{
    prepareProcess();
    cli::Terminal terminal;
    const auto exit = attempt([&] { return runRank({argv + 1, argv + argc}, terminal); });
    return static_cast<int>(exit ? *exit : cli::complain(terminal, exit.error()));
}
