#pragma once

#include "base/secret.h"

#include <algorithm>
#include <new>

namespace coprime {

/// Page-aligned memory for bulk plaintext. It is not initialised, and only the part that was used is
/// wiped, so that a small file does not pay for a large buffer.
class PageBuffer {
public:
    explicit PageBuffer(std::size_t size)
        : m_bytes(static_cast<std::uint8_t *>(::operator new(size, alignment)), size)
    {
    }
    PageBuffer(const PageBuffer &) = delete;
    PageBuffer &operator=(const PageBuffer &) = delete;
    ~PageBuffer()
    {
        wipe(m_bytes.data(), m_used);
        ::operator delete(m_bytes.data(), alignment);
    }

    MutableBytes bytes() const { return m_bytes; }
    /// Records that up to `count` bytes from the start were written.
    void markUsed(std::size_t count) { m_used = std::clamp(count, m_used, m_bytes.size()); }

private:
    static constexpr std::align_val_t alignment{4096};

    MutableBytes m_bytes;
    std::size_t m_used = 0;
};

} // namespace coprime
