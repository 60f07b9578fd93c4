#pragma once

#include "io/descriptor.h"

#include <fcntl.h>

namespace coprime {

/// Has the system start to store a file while it is still being written, so that the final sync is short.
class WriteBack {
public:
    /// Counts bytes that were appended. It only gives a hint: the final sync reports any error.
    void add(const Descriptor &file, std::size_t count)
    {
        m_waiting += static_cast<off_t>(count);
        if (m_waiting < step)
            return;
        sync_file_range(file.get(), m_started, m_waiting, SYNC_FILE_RANGE_WRITE);
        m_started += std::exchange(m_waiting, 0);
    }

private:
    static constexpr off_t step = 8 << 20;

    off_t m_started = 0;
    off_t m_waiting = 0;
};

} // namespace coprime
