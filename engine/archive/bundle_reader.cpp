#include "archive/bundle_reader.h"

#include "archive/layout.h"
#include "archive/reader.h"
#include "io/message.h"

namespace coprime::archive {
namespace {

constexpr std::size_t largestListSignature = 16 << 20;

class BundleParser : private Source {
public:
    BundleParser(BlockSource &input, BundleKind kind) : m_tar(input), m_isSigned(kind == BundleKind::Signed)
    {
    }

    void passEntries(EntrySink &sink)
    {
        std::string top;
        for (m_entry = m_tar.next(); m_entry && !(m_isSigned && isFile(checksumListName));
             m_entry = m_tar.next()) {
            m_layout.admit(*m_entry);
            if (isFile(messageName)) {
                m_extras.message = readWhole(*this, largestMessage);
            } else {
                if (top.empty())
                    top = m_entry->name;
                checkIsWithin(top);
                sink.add(*m_entry, *this);
            }
            if (m_isSigned)
                m_manifest.noteEntry(*m_entry);
        }
        if (top.empty() && !m_extras.message)
            fail(ErrorCode::Damaged, Tr::tr("The bundle is empty."),
                 Tr::tr("Ask the sender to pack it again."));
    }

    BundleExtras finish(const ListCheck &checkList)
    {
        if (m_isSigned) {
            const SecretBytes list = takeFile(checksumListName, m_manifest.longestText());
            const SecretBytes signature = takeFile(checksumSignatureName, largestListSignature);
            if (m_entry)
                failAsAltered(Tr::tr("%1 was added.").arg(inQuotes(Path(m_entry->name))));
            checkList(list, signature);
            m_extras.recipients = m_manifest.compareWith(asText(list));
        }
        return std::move(m_extras);
    }

private:
    std::size_t read(MutableBytes buffer) override
    {
        const std::size_t count = m_tar.read(buffer);
        if (m_isSigned)
            m_manifest.noteContent(buffer.first(count));
        return count;
    }

    bool isFile(std::string_view name) const
    {
        return m_entry && m_entry->name == name && m_entry->kind == Entry::Kind::File;
    }

    void checkIsWithin(const std::string &top) const
    {
        const bool isLink = m_entry->kind == Entry::Kind::Link || m_entry->kind == Entry::Kind::HardLink;
        const bool linksOutside = m_entry->kind == Entry::Kind::HardLink && topOf(m_entry->target) != top;
        if (topOf(m_entry->name) != top || (isLink && m_entry->name == top) || linksOutside)
            refuseEntry(Tr::tr("A bundle holds one folder or file, but %1 lies or leads outside that."),
                        *m_entry);
    }

    SecretBytes readWhole(Source &content, std::size_t limit) const
    {
        if (m_entry->size > limit)
            refuseEntry(Tr::tr("The bundle’s %1 is larger than it may be."), *m_entry);
        return readUpTo(content, m_entry->size);
    }

    SecretBytes takeFile(std::string_view name, std::size_t limit)
    {
        if (!isFile(name))
            failAsAltered(Tr::tr("%1 is missing.").arg(inQuotes(Path(name))));
        SecretBytes content = readWhole(m_tar, limit);
        m_entry = m_tar.next();
        return content;
    }

    Reader m_tar;
    bool m_isSigned;
    std::optional<Entry> m_entry;
    Layout m_layout;
    Manifest m_manifest;
    BundleExtras m_extras;
};

} // namespace

BundleExtras readBundle(BlockSource &input, BundleKind kind, EntrySink &sink, const ListCheck &checkList)
{
    BundleParser parser(input, kind);
    parser.passEntries(sink);
    BundleExtras extras = parser.finish(checkList);
    // A tar may end before the encryption around it does, which must be whole too.
    while (!input.take().empty()) {
    }
    return extras;
}

} // namespace coprime::archive
