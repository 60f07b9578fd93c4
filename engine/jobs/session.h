#pragma once

#include "jobs/context.h"

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

namespace coprime::jobs {

/// A job that has started. Its future always gets exactly one result, also when it is cancelled.
template <typename T>
struct Running {
    QFuture<T> future;
    std::shared_ptr<Progress> progress;
};

/// Runs jobs on worker threads for one home, and keeps what the user has unlocked between them.
/// Destruction waits for the jobs, so cancel them first.
class Session {
public:
    explicit Session(store::Home home) : m_home(std::move(home))
    {
        // A job may wait long for the user, and must not hold up the next one.
        m_workers.setMaxThreadCount(64);
    }

    const store::Home &home() const { return m_home; }
    Keyring &keyring() { return m_keyring; }

    /// Calls `job(request..., context)` on a worker thread. The future holds a Result.
    template <typename Job, typename... Request>
    auto start(std::shared_ptr<Prompter> prompter, Job job, Request... request)
    {
        auto progress = std::make_shared<Progress>();
        auto work = [this, prompter = std::move(prompter), progress, job = std::move(job),
                     ... request = std::move(request)] {
            Context context(m_home, m_keyring, *prompter, *progress);
            return job(request..., context);
        };
        using Outcome = ResultOf<decltype(work)>;
        auto promise = std::make_shared<QPromise<Outcome>>();
        promise->start();
        m_workers.start([promise, work = std::move(work)] {
            promise->addResult(attempt(work));
            promise->finish();
        });
        return Running<Outcome>{promise->future(), progress};
    }

private:
    store::Home m_home;
    Keyring m_keyring;
    QThreadPool m_workers;
};

} // namespace coprime::jobs
