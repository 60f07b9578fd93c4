#pragma once

#include "archive/entry.h"
#include "io/page_buffer.h"
#include "io/staging.h"

namespace coprime::archive {

/// Unpacks one folder, which takes its name only in commit(), whole and durable.
///
/// Until then it lies in a private staging folder. Links are made last, so no path can lead through one.
/// Of a mode only the nine permission bits are kept.
class TreeWriter : public EntrySink {
public:
    /// The first entry is the folder, and the rest lie within it, as Layout ensures.
    TreeWriter(Path destination, bool replace, unsigned threads);

    void add(const Entry &entry, Source &content) override;
    void commit();

private:
    struct SmallFile {
        Entry entry;
        ByteView content;
    };

    int staging() const { return m_staging.descriptor().get(); }
    Descriptor create(const Entry &entry) const;
    void finishFile(const Descriptor &file, const Entry &entry) const;
    void writeLargeFile(const Entry &entry, Source &content);
    void writeSmallFiles();
    void makeLink(const Entry &entry) const;
    void takeName(const std::string &top) const;
    Path placeOf(const Entry &entry) const;
    void check(int status, const Entry &entry) const;

    Path m_destination;
    bool m_replace;
    unsigned m_threads;
    StagingFolder m_staging;
    std::vector<Entry> m_folders;
    std::vector<Entry> m_links;
    std::vector<SmallFile> m_smallFiles; ///< Gathered, so that several threads can create them.
    PageBuffer m_buffer;
    std::size_t m_buffered = 0;
    std::size_t m_entryCount = 0;
};

} // namespace coprime::archive
