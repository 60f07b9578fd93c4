#include "ranks/dispatcher.h"

#include "ranks/puller.h"
#include "ranks/world.h"

#include <QScopeGuard>

#include <future>
#include <set>

namespace coprime::cluster {
namespace {

enum class OtherRanks { AwaitOrder, AtWork, Stopped };
OtherRanks otherRanks = OtherRanks::AwaitOrder;

/// Safe on several threads.
class ItemQueue {
public:
    ItemQueue(std::span<Item> items, const OnArrival &onArrival) : m_items(items), m_onArrival(onArrival)
    {
        for (const Item &item : items)
            m_weightLeft += item.isToHandOut() ? item.weight : 0;
        m_recorders.setMaxThreadCount(syncsAtOnce);
    }

    Portion exchange(int rank, const Pull &pull)
    {
        // Saving may wait for the disk, and the rank should not.
        if (!pull.outcomes.isEmpty())
            m_recorders.start(
                [this, rank, outcomes = pull.outcomes] { guard([&] { record(rank, outcomes); }); });
        Portion portion = takePortion(pull.threads);
        for (Assignment &assignment : portion)
            assignment.sealedSecret = RankKey::seal(m_items[assignment.item].task.secret, pull.rankKey);
        return portion;
    }

    /// If the work throws, nothing more is handed out, and finish() throws the same.
    void guard(const std::function<void()> &work)
    {
        const Result<Done> result = attempt(work);
        if (const std::scoped_lock lock(m_mutex); m_result)
            m_result = result;
    }

    void finish()
    {
        m_recorders.waitForDone();
        *m_result;
    }

private:
    /// Portions shrink towards the end, so that all ranks finish together.
    Portion takePortion(unsigned threads)
    {
        const std::scoped_lock lock(m_mutex);
        double room = std::min(1.0, m_weightLeft / (2.0 * World::instance().size() * threads));
        Portion portion;
        for (; m_result && m_next < m_items.size(); ++m_next) {
            const Item &item = m_items[m_next];
            if (!item.isToHandOut())
                continue;
            if (item.weight > room && !portion.isEmpty())
                break;
            room -= item.weight;
            m_weightLeft -= item.weight;
            portion << Assignment{m_next, item.task.fields};
        }
        return portion;
    }

    void record(int rank, const QList<Outcome> &outcomes)
    {
        for (const Outcome &outcome : outcomes) {
            if (outcome.item >= m_items.size())
                fail(ErrorCode::Internal, Tr::tr("A message from another rank cannot be read."));
            Item &item = m_items[outcome.item];
            item.rank = rank;
            item.values = outcome.values;
            item.status = Item::Status::Done;
            if (!outcome.failure.isEmpty())
                item.fail(outcome.failure);
            if (const auto saved = attempt([&] { m_onArrival(item); }); !saved) {
                item.fail(describe(saved.error()));
                *saved;
            }
        }
    }

    std::span<Item> m_items;
    const OnArrival &m_onArrival;
    std::mutex m_mutex;
    std::size_t m_next = 0;
    double m_weightLeft = 0;
    Result<Done> m_result = Done();
    QThreadPool m_recorders; ///< Last, since its destructor waits for them.
};

void sendToOtherRanks(const Order &order)
{
    World &world = World::instance();
    for (int rank = 1; rank < world.size(); ++rank)
        world.send(rank, orderTag, pack(order));
}

/// Answers one message. Returns whether it was the last of its rank.
bool answer(const World::Message &message, ItemQueue &queue)
{
    if (message.tag != stoppedTag) {
        const Portion portion = queue.exchange(message.rank, unpack<Pull>(message.content));
        World::instance().send(message.rank, message.tag, pack(portion));
    } else if (const auto failure = unpack<QString>(message.content); !failure.isEmpty()) {
        queue.guard([&] { fail(ErrorCode::Io, failure); });
    }
    return message.tag == stoppedTag;
}

} // namespace

void dispatch(const Order &order, std::span<Item> items, const OnArrival &onArrival, Progress &progress)
{
    World &world = World::instance();
    ItemQueue queue(items, onArrival);
    otherRanks = OtherRanks::AtWork;
    sendToOtherRanks(order);

    // This rank joins in once it has heard from all, so a rank that cannot work is found in any batch.
    int working = world.size() - 1;
    for (std::set<int> heard; std::ssize(heard) < world.size() - 1;) {
        const World::Message message = world.receive(World::any, progress);
        heard.insert(message.rank);
        working -= answer(message, queue) ? 1 : 0;
    }
    Progress ownProgress;
    const Exchange exchange = [&](const Pull &pull, int) { return queue.exchange(0, pull); };
    const std::future<void> ownWork =
        std::async(std::launch::async, [&] { queue.guard([&] { pullWork(order, exchange, ownProgress); }); });
    const auto stopOwnWork = qScopeGuard([&] { ownProgress.cancel(); });

    while (working > 0)
        working -= answer(world.receive(World::any, progress), queue) ? 1 : 0;
    otherRanks = OtherRanks::Stopped;
    while (ownWork.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.throwIfCancelled();
    queue.finish();
}

void dismissRanks()
{
    if (otherRanks == OtherRanks::AwaitOrder)
        sendToOtherRanks({});
    if (otherRanks != OtherRanks::AtWork)
        World::instance().leave();
}

} // namespace coprime::cluster
