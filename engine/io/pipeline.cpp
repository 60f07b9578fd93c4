#include "io/pipeline.h"

namespace coprime {
namespace {

/// With more, reading and writing are the limit, and memory would only grow.
constexpr unsigned mostPipelineThreads = 8;

Pipeline::Shape withBoundedThreads(Pipeline::Shape shape)
{
    shape.threads = std::clamp(shape.threads, 1U, mostPipelineThreads);
    return shape;
}

} // namespace

Pipeline::Pipeline(Source &source, Shape shape, Transform transform)
    : m_source(source), m_shape(withBoundedThreads(shape)), m_transform(std::move(transform)),
      m_slotCount(m_shape.threads == 1 ? 1 : m_shape.threads + 4), m_ownInput(shape.pieceSize + 1)
{
    m_slots.emplace_back(m_shape.pieceSize + m_shape.growth);
}

Pipeline::~Pipeline()
{
    {
        const Lock lock(m_mutex);
        m_hasEnded = true;
    }
    m_changed.notify_all();
    m_helpers.clear();
}

ByteView Pipeline::nextBlock()
{
    Lock lock(m_mutex);
    while (true) {
        if (m_given) {
            if (m_given->failure)
                std::rethrow_exception(m_given->failure);
            if (m_given->piece.isLast)
                return {};
            m_given->isReady = false;
            ++m_released;
            m_changed.notify_one();
            startHelpers();
        }
        while (m_started == m_released || !m_slots[m_released % m_slotCount].isReady) {
            if (canStartPiece())
                processPiece(lock, m_ownInput);
            else
                m_changed.wait(lock);
        }
        m_given = &m_slots[m_released % m_slotCount];
        if (m_given->piece.produced != 0)
            return m_given->piece.output.first(m_given->piece.produced);
    }
}

bool Pipeline::canStartPiece() const
{
    return !m_isReading && !m_hasEnded && m_started - m_released < m_slotCount;
}

void Pipeline::processPiece(Lock &lock, PageBuffer &input)
{
    Slot &slot = m_slots[m_started % m_slotCount];
    slot.piece = {.index = m_started++, .input = {}, .output = slot.buffer.bytes()};
    const auto runUnlocked = [&](const auto &step) {
        lock.unlock();
        try {
            step();
        } catch (...) {
            slot.failure = std::current_exception();
        }
        lock.lock();
        m_hasEnded = m_hasEnded || slot.failure || slot.piece.isLast;
    };

    m_isReading = true;
    runUnlocked([&] { readPiece(slot.piece, input); });
    m_isReading = false;
    m_changed.notify_all();
    if (!slot.failure) {
        slot.buffer.markUsed(slot.piece.input.size() + m_shape.growth);
        runUnlocked([&] { m_transform(slot.piece); });
    }
    slot.isReady = true;
    m_changed.notify_all();
}

// Reads one byte too many, which tells whether this piece is the last.
void Pipeline::readPiece(Piece &piece, PageBuffer &input)
{
    const MutableBytes buffer = input.bytes();
    std::size_t filled = 0;
    if (m_lookAhead)
        buffer[filled++] = *m_lookAhead;
    try {
        filled += readFully(m_source, buffer.subspan(filled));
    } catch (...) {
        input.markUsed(buffer.size());
        throw;
    }
    input.markUsed(filled);
    piece.isLast = filled < buffer.size();
    piece.input = buffer.first(std::min(filled, m_shape.pieceSize));
    if (!piece.isLast)
        m_lookAhead = buffer.back();
}

void Pipeline::startHelpers()
{
    while (m_slots.size() < m_slotCount)
        m_slots.emplace_back(m_shape.pieceSize + m_shape.growth);
    while (m_helpers.size() + 1 < m_shape.threads)
        m_helpers.emplace_back(
            [this, input = std::make_shared<PageBuffer>(m_shape.pieceSize + 1)] { help(*input); });
}

void Pipeline::help(PageBuffer &input)
{
    Lock lock(m_mutex);
    while (!m_hasEnded) {
        if (canStartPiece())
            processPiece(lock, input);
        else
            m_changed.wait(lock);
    }
}

} // namespace coprime
