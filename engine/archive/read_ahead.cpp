#include "archive/read_ahead.h"

#include "base/parallel.h"

#include <ranges>

#include <unistd.h>

namespace coprime::archive {
namespace {

constexpr std::size_t largestReadAhead = 128 << 10;
constexpr std::size_t bytesReadAhead = 1 << 20;
constexpr std::size_t itemsReadAhead = 1024;
constexpr std::size_t itemsWorthAThread = 16;

/// The room is one byte more than the listed size, so that one read also shows whether the file has grown.
std::optional<MutableBytes> readAsListed(const Tree::Item &item, MutableBytes room)
{
    const Descriptor file = tryToOpen(item);
    if (!file || read(file.get(), room.data(), room.size()) != std::ssize(room) - 1)
        return std::nullopt;
    return room.first(room.size() - 1);
}

} // namespace

ReadAhead::ReadAhead(const Tree &tree) : m_tree(tree), m_buffer(bytesReadAhead) {}

std::optional<ByteView> ReadAhead::contentOf(std::size_t index)
{
    if (index >= m_first + m_contents.size())
        readFrom(index);
    return m_contents[index - m_first];
}

void ReadAhead::readFrom(std::size_t first)
{
    m_first = first;
    m_contents.clear();
    std::size_t used = 0;
    for (const Tree::Item &item : m_tree.items | std::views::drop(first)) {
        if (m_contents.size() == itemsReadAhead || used + largestReadAhead > bytesReadAhead)
            break;
        std::optional<MutableBytes> &room = m_contents.emplace_back();
        if (item.entry.kind == Entry::Kind::File && item.entry.size < largestReadAhead) {
            room = m_buffer.bytes().subspan(used, item.entry.size + 1);
            used += room->size();
        }
    }
    m_buffer.markUsed(used);
    const auto threads = std::min<std::size_t>(coreCount(), 1 + m_contents.size() / itemsWorthAThread);
    parallelFor(m_contents.size(), static_cast<unsigned>(threads), [&](std::size_t at) {
        if (std::optional<MutableBytes> &content = m_contents[at])
            content = readAsListed(m_tree.items[first + at], *content);
    });
}

} // namespace coprime::archive
