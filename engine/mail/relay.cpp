#include "mail/relay.h"

#include "base/result.h"
#include "io/page_buffer.h"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace coprime::mail {
namespace {

/// A semaphore. That of libstdc++ 12 can miss a release.
class Tickets {
public:
    explicit Tickets(std::size_t count) : m_count(count) {}

    void release()
    {
        const std::scoped_lock lock(m_mutex);
        ++m_count;
        m_changed.notify_one();
    }

    void acquire()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_count > 0; });
        --m_count;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_count;
};

/// A ring of blocks between one writer and one reader. A block that is not full is the last.
class Relay : private Sink {
public:
    void fill(const Producer &content)
    {
        if (const Result<Done> outcome = attempt([&] { content(*this); }); !outcome)
            m_failure = outcome.error();
        m_filled.release();
    }

    void drainTo(Sink &output)
    {
        for (std::size_t index = 0;; ++index) {
            m_filled.acquire();
            const Block &block = m_blocks[index % blockCount];
            output.write(block.pages.bytes().first(block.size));
            if (block.size < blockSize)
                break;
            m_free.release();
        }
        if (m_failure)
            throw Error(*m_failure);
    }

    void abandon()
    {
        m_isAbandoned = true;
        m_free.release();
    }

private:
    static constexpr std::size_t blockSize = 256 << 10;
    static constexpr std::size_t blockCount = 8;

    struct Block {
        PageBuffer pages{blockSize};
        std::size_t size = 0;
    };

    void write(ByteView bytes) override
    {
        while (!bytes.empty()) {
            Block &block = m_blocks[m_written % blockCount];
            const std::size_t count = MemorySource(bytes).read(block.pages.bytes().subspan(block.size));
            block.pages.markUsed(block.size += count);
            bytes = bytes.subspan(count);
            if (block.size < blockSize)
                return;
            m_filled.release();
            if (!m_isAbandoned)
                m_free.acquire();
            if (m_isAbandoned)
                throw Error(ErrorCode::Cancelled, "Cancelled.");
            m_blocks[++m_written % blockCount].size = 0;
        }
    }

    std::array<Block, blockCount> m_blocks;
    std::size_t m_written = 0;
    Tickets m_filled{0};
    Tickets m_free{blockCount - 1};
    std::atomic<bool> m_isAbandoned = false;
    std::optional<Error> m_failure;
};

} // namespace

Producer onSecondThread(Producer content)
{
    return [content = std::move(content)](Sink &output) {
        Relay relay;
        const std::jthread maker([&] { relay.fill(content); });
        const Result<Done> outcome = attempt([&] { relay.drainTo(output); });
        relay.abandon();
        *outcome;
    };
}

} // namespace coprime::mail
