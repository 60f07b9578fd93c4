#pragma once

#include "archive/read_ahead.h"
#include "archive/writer.h"
#include "io/page_buffer.h"

namespace coprime::archive {

/// Feeds a tree to a Writer in steps of bounded size, so that its output can be drawn as a stream.
class Packer {
public:
    class Observer {
    public:
        virtual ~Observer() = default;
        virtual void noteContent(ByteView content) = 0;
        /// Follows the entry's content.
        virtual void noteEntry(const Entry &entry) = 0;
    };

    Packer(const Tree &tree, Writer &writer, Progress &progress, Observer *observer = nullptr);

    /// Packs one more entry, or part of one. False if nothing was left.
    bool step();

private:
    void beginItem(std::size_t index);
    void continueFile();
    void pass(ByteView content);

    const Tree &m_tree;
    Writer &m_writer;
    Progress &m_progress;
    Observer *m_observer;
    std::size_t m_next = 0;
    Entry m_entry;
    std::optional<InputFile> m_file;
    PageBuffer m_buffer;
    ReadAhead m_readAhead;
};

} // namespace coprime::archive
