#include "archive/packer.h"

namespace coprime::archive {

Packer::Packer(const Tree &tree, Writer &writer, Progress &progress, Observer *observer)
    : m_tree(tree), m_writer(writer), m_progress(progress), m_observer(observer),
      m_buffer(std::size_t{128} << 10)
{
    m_buffer.markUsed(m_buffer.bytes().size());
}

bool Packer::step()
{
    m_progress.throwIfCancelled();
    if (m_file)
        continueFile();
    else if (m_next < m_tree.items.size())
        beginItem(m_tree.items[m_next++]);
    else
        return false;
    if (!m_file && m_observer)
        m_observer->noteEntry(m_entry);
    return true;
}

void Packer::beginItem(const Tree::Item &item)
{
    m_entry = item.entry;
    if (m_entry.kind == Entry::Kind::File) {
        m_file = openItem(item);
        m_entry.size = *m_file->size();
    }
    m_writer.begin(m_entry);
}

void Packer::continueFile()
{
    const ByteView content = m_buffer.bytes().first(m_file->read(m_buffer.bytes()));
    if (content.empty()) {
        m_file.reset();
        return;
    }
    m_writer.write(content);
    if (m_observer)
        m_observer->noteContent(content);
    m_progress.advance(content.size());
}

} // namespace coprime::archive
