#pragma once

#include "base/progress.h"
#include "io/stream.h"

#include <algorithm>

namespace coprime {

/// Counts what is read as done, and stops when the work is cancelled.
class ProgressSource : public Source {
public:
    /// The first `counted` bytes have been counted before.
    ProgressSource(Source &source, Progress &progress, std::uint64_t counted = 0)
        : m_source(source), m_progress(progress), m_counted(counted)
    {
    }

    std::size_t read(MutableBytes buffer) override
    {
        const std::size_t count = m_source.read(buffer);
        const std::uint64_t known = std::min<std::uint64_t>(count, m_counted);
        m_counted -= known;
        m_progress.advance(count - known);
        return count;
    }

private:
    Source &m_source;
    Progress &m_progress;
    std::uint64_t m_counted;
};

} // namespace coprime
