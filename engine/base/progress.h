#pragma once

#include "base/error.h"
#include "base/translate.h"

#include <atomic>
#include <cstdint>

namespace coprime {

/// What workers and an interface share about running work. Workers count and look for cancellation;
/// the interface polls, so fast work cannot flood it. Every member is safe on any thread.
class Progress {
public:
    void addToTotal(std::uint64_t amount) { m_total += amount; }
    /// Counts work as done, and throws if the work was cancelled.
    void advance(std::uint64_t amount)
    {
        m_done += amount;
        throwIfCancelled();
    }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Error(ErrorCode::Cancelled, translate("Tr", "Cancelled."));
    }

    std::uint64_t done() const { return m_done; }
    /// Zero while unknown. It may be an estimate, which done() then passes.
    std::uint64_t total() const { return m_total; }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<std::uint64_t> m_done = 0;
    std::atomic<std::uint64_t> m_total = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace coprime
