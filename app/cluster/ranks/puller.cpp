#include "ranks/puller.h"

#include "base/core_limit.h"
#include "ranks/world.h"

#include <QSysInfo>

namespace coprime::cluster {
namespace {

/// Rank 0 has put every question to the user while it made the plan.
class Settled : public jobs::Prompter {
public:
    SecretBytes askSecret(const jobs::SecretQuestion &question) override
    {
        fail(ErrorCode::Usage, Tr::tr("%1: there is no terminal to ask for it.").arg(question.text()));
    }
    bool confirm(const QString &) override { return true; }
};

QList<Outcome> doPortion(const Portion &portion, const Worker &worker, const RankKey &key)
{
    std::vector<Task> tasks;
    for (const Assignment &assignment : portion)
        tasks.push_back({assignment.fields, key.open(assignment.sealedSecret)});
    QList<Outcome> outcomes;
    for (const Result<Fields> &values : worker(tasks)) {
        const quint64 item = portion[outcomes.size()].item;
        outcomes << (values ? Outcome{item, *values} : Outcome{item, {}, describe(values.error())});
    }
    return outcomes;
}

} // namespace

Worker forEachTask(std::function<Fields(const Task &)> work, unsigned atOnce)
{
    return [work = std::move(work), atOnce](std::span<const Task> tasks) {
        std::vector<Result<Fields>> results(tasks.size(), Fields());
        parallelFor(tasks.size(), atOnce,
                    [&](std::size_t index) { results[index] = attempt([&] { return work(tasks[index]); }); });
        return results;
    };
}

void pullWork(const Order &order, const Exchange &exchange, Progress &progress)
{
    const unsigned threads = order.threads > 0 ? order.threads : World::instance().shareOfCores();
    limitCores(threads);
    bignum::chooseBackend(bignum::backend(order.backend));
    const store::Home home =
        order.home.isEmpty() ? store::Home::standard() : store::Home::under(pathIn(order.home));
    jobs::Keyring keyring;
    Settled prompter;
    jobs::Context context(home, keyring, prompter, progress);
    const Worker worker = makeWorker(order.command, order.setup, context);
    const RankKey key;

    parallelFor(threads, threads, [&](std::size_t thread) {
        Pull pull{key.publicKey(), threads};
        for (Portion portion; !(portion = exchange(pull, static_cast<int>(thread))).isEmpty();) {
            pull.outcomes = doPortion(portion, worker, key);
            progress.throwIfCancelled(); // Work that was cut off has not failed.
        }
    });
    limitCores(threads); // The worker may have lowered it.
}

void serveRankZero()
{
    World &world = World::instance();
    Progress progress;
    const auto order = unpack<Order>(world.receive(orderTag, progress).content);
    if (order.command.isEmpty())
        return;
    const auto exchange = [&](const Pull &pull, int thread) {
        world.send(0, firstThreadTag + thread, pack(pull));
        return unpack<Portion>(world.receive(firstThreadTag + thread, progress).content);
    };
    QString failure;
    if (const auto pulled = attempt([&] { pullWork(order, exchange, progress); }); !pulled)
        failure =
            Tr::tr("Rank %1, on %2: %3")
                .arg(QString::number(world.rank()), QSysInfo::machineHostName(), describe(pulled.error()));
    world.send(0, stoppedTag, pack(failure));
}

} // namespace coprime::cluster
