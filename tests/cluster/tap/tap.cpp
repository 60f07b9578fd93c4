// Preloaded into each rank, through MPI's profiling interface. It appends every message to the file in
// TAP_FILE, and kills rank 1 as it is about to send the message whose number is in TAP_KILL. With
// TAP_AFTER it first waits until the file of that name has content.

#include <mpi.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>

namespace {

void dieAfter(const char *file)
{
    for (int tries = 0; file && tries < 6000 && std::ifstream(file).peek() == EOF; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    static_cast<void>(std::raise(SIGKILL));
}

} // namespace

// NOLINTBEGIN(concurrency-mt-unsafe, readability-inconsistent-declaration-parameter-name)
extern "C" int MPI_Isend(const void *message, int size, MPI_Datatype type, int to, int tag, MPI_Comm world,
                         MPI_Request *request)
{
    static int sent = 0;
    int rank = 0;
    PMPI_Comm_rank(world, &rank);
    if (const char *fatal = std::getenv("TAP_KILL"); fatal && rank == 1 && std::to_string(++sent) == fatal)
        dieAfter(std::getenv("TAP_AFTER"));
    if (const char *file = std::getenv("TAP_FILE"))
        std::ofstream(file, std::ios::app).write(static_cast<const char *>(message), size);
    return PMPI_Isend(message, size, type, to, tag, world, request);
}
// NOLINTEND(concurrency-mt-unsafe, readability-inconsistent-declaration-parameter-name)
