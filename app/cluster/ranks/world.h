#pragma once

#include "base/progress.h"

#include <QByteArray>

#include <mutex>

namespace coprime::cluster {

/// The processes of one run, and the only code that calls MPI. Without mpirun it is this process alone.
/// Waiting sleeps, where MPI's own calls would spin on a core that has work to do. Safe on several threads.
class World {
public:
    static constexpr int any = -1;

    struct Message {
        int rank;
        int tag;
        QByteArray content;
    };

    static World &instance();

    int rank() const { return m_rank; }
    int size() const { return m_size; }
    /// The cores that this rank may run on, but no more than its part of the machine.
    unsigned shareOfCores() const { return m_shareOfCores; }

    void send(int rank, int tag, const QByteArray &content);
    /// The next message with this tag from any rank. Throws Cancelled.
    Message receive(int tag, const Progress &progress);
    /// Ends the run in order, once every rank calls it. If a process exits without, mpirun stops the others.
    void leave() const;

private:
    World();

    template <typename Poll>
    void waitUntil(const Poll &isDone);

    bool m_usesMpi;
    int m_rank = 0;
    int m_size = 1;
    unsigned m_shareOfCores;
    std::mutex m_mutex;
};

} // namespace coprime::cluster
