#include "ranks/world.h"

#include "base/parallel.h"
#include "io/message.h"

#include <mpi.h>

#include <thread>

namespace coprime::cluster {
namespace {

bool isLaunchedAsRank()
{
    return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"},
                               qEnvironmentVariableIsSet);
}

unsigned ranksOnThisMachine()
{
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    int count = 1;
    MPI_Comm_size(machine, &count);
    MPI_Comm_free(&machine);
    return static_cast<unsigned>(count);
}

bool isComplete(MPI_Request &request)
{
    int complete = 0;
    MPI_Test(&request, &complete, MPI_STATUS_IGNORE);
    return complete != 0;
}

} // namespace

World &World::instance()
{
    static World world;
    return world;
}

World::World() : m_usesMpi(isLaunchedAsRank()), m_shareOfCores(coreCount())
{
    if (!m_usesMpi)
        return;
    // forbidCoreDumps() also keeps other ranks from reading this one's memory, as Open MPI 4 and 5 would.
    qputenv("OMPI_MCA_btl_vader_single_copy_mechanism", "none");
    qputenv("OMPI_MCA_smsc", "^cma");
    int threading = MPI_THREAD_SINGLE;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
    if (threading < MPI_THREAD_SERIALIZED)
        fail(ErrorCode::Internal, Tr::tr("This MPI library cannot be used from threads."));
    MPI_Comm_rank(MPI_COMM_WORLD, &m_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &m_size);
    m_shareOfCores = std::clamp(std::thread::hardware_concurrency() / ranksOnThisMachine(), 1U, coreCount());
}

/// Polls at once for a prompt answer, and then ever less often.
template <typename Poll>
void World::waitUntil(const Poll &isDone)
{
    using namespace std::chrono_literals;
    for (auto pause = 10us;; pause = std::min(2 * pause, 1000us)) {
        // The first poll only makes MPI look for news.
        // NOLINTNEXTLINE(misc-redundant-expression)
        if (const std::scoped_lock lock(m_mutex); isDone() || isDone())
            return;
        std::this_thread::sleep_for(pause);
    }
}

void World::send(int rank, int tag, const QByteArray &content)
{
    MPI_Request request = MPI_REQUEST_NULL;
    {
        const std::scoped_lock lock(m_mutex);
        MPI_Isend(content.data(), static_cast<int>(content.size()), MPI_BYTE, rank, tag, MPI_COMM_WORLD,
                  &request);
    }
    waitUntil([&] { return isComplete(request); });
}

World::Message World::receive(int tag, const Progress &progress)
{
    Message message{};
    MPI_Request request = MPI_REQUEST_NULL;
    waitUntil([&] {
        progress.throwIfCancelled();
        int isThere = 0;
        MPI_Message matched = MPI_MESSAGE_NULL;
        MPI_Status status{};
        MPI_Improbe(MPI_ANY_SOURCE, tag == any ? MPI_ANY_TAG : tag, MPI_COMM_WORLD, &isThere, &matched,
                    &status);
        if (!isThere)
            return false;
        int size = 0;
        MPI_Get_count(&status, MPI_BYTE, &size);
        message = {status.MPI_SOURCE, status.MPI_TAG, QByteArray(size, '\0')};
        MPI_Imrecv(message.content.data(), size, MPI_BYTE, &matched, &request);
        return true;
    });
    waitUntil([&] { return isComplete(request); });
    return message;
}

void World::leave() const
{
    if (m_usesMpi)
        MPI_Finalize();
}

} // namespace coprime::cluster
