#include "archive/packer.h"

namespace coprime::archive {

Packer::Packer(const Tree &tree, Writer &writer, Progress &progress, Observer *observer)
    : m_tree(tree), m_writer(writer), m_progress(progress), m_observer(observer),
      m_buffer(std::size_t{128} << 10), m_readAhead(tree)
{
    m_buffer.markUsed(m_buffer.bytes().size());
}

bool Packer::step()
{
    m_progress.throwIfCancelled();
    if (m_file)
        continueFile();
    else if (m_next < m_tree.items.size())
        beginItem(m_next++);
    else
        return false;
    if (!m_file && m_observer)
        m_observer->noteEntry(m_entry);
    return true;
}

void Packer::beginItem(std::size_t index)
{
    const Tree::Item &item = m_tree.items[index];
    const std::optional<ByteView> content = m_readAhead.contentOf(index);
    m_entry = item.entry;
    if (m_entry.kind == Entry::Kind::File && !content) {
        m_file = openItem(item);
        m_entry.size = *m_file->size();
    }
    m_writer.begin(m_entry);
    if (content && !content->empty())
        pass(*content);
}

void Packer::continueFile()
{
    const ByteView content = m_buffer.bytes().first(m_file->read(m_buffer.bytes()));
    if (content.empty())
        m_file.reset();
    else
        pass(content);
}

void Packer::pass(ByteView content)
{
    m_writer.write(content);
    if (m_observer)
        m_observer->noteContent(content);
    m_progress.advance(content.size());
}

} // namespace coprime::archive
