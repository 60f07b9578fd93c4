#pragma once

#include "archive/scan.h"
#include "io/page_buffer.h"

namespace coprime::archive {

/// Reads the small files of a tree many at a time and on several threads, because opening them takes longer
/// than all else that is done with them.
class ReadAhead {
public:
    explicit ReadAhead(const Tree &tree);

    /// All of the item at this index, valid until a later one is asked for. Nothing if it is not a small
    /// file, or is not found as it was listed: openItem() then reads it, or says what is wrong.
    std::optional<ByteView> contentOf(std::size_t index);

private:
    void readFrom(std::size_t first);

    const Tree &m_tree;
    PageBuffer m_buffer;
    std::size_t m_first = 0;
    std::vector<std::optional<MutableBytes>> m_contents; ///< Of the items from m_first on.
};

} // namespace coprime::archive
