#pragma once

#include "io/block_source.h"
#include "io/page_buffer.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace coprime {

/// Cuts a source into pieces, transforms them on several threads, and gives the results in order.
///
/// The thread that reads the results joins in whenever the next one is not ready. So it does nothing but
/// write when writing is the slower part, and shares the work when it is not. A few pieces for each thread
/// are all that is ever in memory, and an input of one piece starts no thread.
class Pipeline : public BlockSource {
public:
    struct Piece {
        std::uint64_t index = 0;
        ByteView input; ///< Full, unless it is the last. Empty only if the whole source is.
        bool isLast = false;
        MutableBytes output;
        std::size_t produced = 0; ///< Given out even if the transform then throws.
    };
    using Transform = std::function<void(Piece &)>;

    struct Shape {
        std::size_t pieceSize = 0;
        std::size_t growth = 0; ///< The most by which a piece's output is longer than its input.
        unsigned threads = 1;
    };

    /// The source is read by one thread at a time. A failure is thrown in its turn, after all before it.
    Pipeline(Source &source, Shape shape, Transform transform);
    ~Pipeline() override;

private:
    struct Slot {
        explicit Slot(std::size_t size) : buffer(size) {}

        PageBuffer buffer;
        Piece piece;
        std::exception_ptr failure;
        bool isReady = false;
    };
    using Lock = std::unique_lock<std::mutex>;

    ByteView nextBlock() override;
    bool canStartPiece() const;
    void processPiece(Lock &lock, PageBuffer &input);
    void readPiece(Piece &piece, PageBuffer &input);
    void startHelpers();
    void help(PageBuffer &input);

    Source &m_source;
    const Shape m_shape;
    const Transform m_transform;
    const std::size_t m_slotCount;
    PageBuffer m_ownInput;
    std::optional<std::uint8_t> m_lookAhead; ///< Belongs to the thread that is reading.

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Slot> m_slots;
    std::uint64_t m_started = 0;  ///< Pieces that a thread has taken on.
    std::uint64_t m_released = 0; ///< Pieces whose slot is free again.
    Slot *m_given = nullptr;      ///< The slot whose bytes the reader holds.
    bool m_isReading = false;
    bool m_hasEnded = false;
    std::vector<std::jthread> m_helpers;
};

} // namespace coprime
