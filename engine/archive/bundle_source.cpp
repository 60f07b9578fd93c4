#include "archive/bundle_source.h"

namespace coprime::archive {

BundleSource::BundleSource(std::span<const HeldFile> held, const Tree &tree, BundleSigning signing,
                           Progress &progress)
    : m_signing(std::move(signing)), m_writer(m_block),
      m_packer(tree, m_writer, progress, m_signing.sign ? static_cast<Observer *>(this) : nullptr)
{
    m_block.write(bundleMark(m_signing.sign ? BundleKind::Signed : BundleKind::Unsigned));
    for (const HeldFile &file : held) {
        m_manifest.noteContent(file.content);
        m_manifest.noteEntry(pack(file));
    }
}

ByteView BundleSource::nextBlock()
{
    if (std::exchange(m_hasBegun, true))
        m_block.clear();
    while (m_block.bytes().empty() && !m_hasEnded) {
        if (!m_packer.step())
            finish();
    }
    return m_block.bytes();
}

Entry BundleSource::pack(const HeldFile &file)
{
    Entry entry{.name = file.name, .modified = {std::time(nullptr), 0}, .size = file.content.size()};
    m_writer.begin(entry);
    m_writer.write(file.content);
    return entry;
}

void BundleSource::finish()
{
    if (m_signing.sign) {
        const std::string list = m_manifest.finish(m_signing.recipients);
        pack({std::string(checksumListName), asBytes(list)});
        pack({std::string(checksumSignatureName), m_signing.sign(asBytes(list))});
    }
    m_writer.finish();
    m_hasEnded = true;
}

} // namespace coprime::archive
