// Where decrypted content goes.
#pragma once

#include "archive/tree_writer.h"
#include "io/block_source.h"
#include "io/output_file.h"

#include <QString>

#include <functional>

namespace coprime::jobs {

/// Takes decrypted content. An archive's entries must not be used until the Decryptor has returned.
class Receiver : public archive::EntrySink {
public:
    /// Content that is no archive. Every byte of it is authentic, though it may yet prove to be cut off.
    virtual void takePlain(BlockSource &content) = 0;
    /// Whether a bundle that is not signed should come as plain content, the tar that it is.
    virtual bool wantsTar() const { return false; }
};

/// Writes a file or a folder, which appears only in commit().
class DiskReceiver : public Receiver {
public:
    struct Target {
        Path path;
        OutputOptions options;
    };
    /// Gives the place for an archive's top folder or file, or for plain content if the name is empty.
    using Chooser = std::function<Target(const std::string &name)>;

    DiskReceiver(Chooser choose, unsigned threads) : m_choose(std::move(choose)), m_threads(threads) {}

    void takePlain(BlockSource &content) override;
    void add(const archive::Entry &entry, Source &content) override;
    /// Returns the output, or an empty path if nothing came.
    Path commit();
    bool holdsFolder() const { return m_tree.has_value(); }

private:
    Chooser m_choose;
    unsigned m_threads;
    Target m_target;
    std::optional<OutputFile> m_file;
    std::optional<archive::TreeWriter> m_tree;
};

/// Writes to a pipe or a terminal, from which nothing can be taken back. So the file in a signed bundle or
/// a ZIP waits in memory until commit().
class StreamReceiver : public Receiver, private Sink {
public:
    explicit StreamReceiver(const Path &path) : m_stream(path), m_isTerminal(isTerminal(path)) {}

    void takePlain(BlockSource &content) override { content.drainTo(*this); }
    bool wantsTar() const override { return true; }
    void add(const archive::Entry &entry, Source &content) override;
    /// Returns whether a file was waiting, or plain content came.
    bool commit();

private:
    void write(ByteView bytes) override;

    OutputFile m_stream;
    bool m_isTerminal;
    bool m_hasContent = false;
    SecretBytes m_held;
};

/// Keeps the start of a single file.
class PreviewReceiver : public Receiver {
public:
    explicit PreviewReceiver(std::size_t limit) : m_limit(limit) {}

    void takePlain(BlockSource &content) override { m_start = readUpTo(content, m_limit + 1); }
    void add(const archive::Entry &entry, Source &content) override;

    bool isEmpty() const { return !m_start && !m_holdsFolder; }
    bool isWhole() const { return !m_start || m_start->size() <= m_limit; }
    /// Nothing for a folder, or for binary content.
    std::optional<QString> text() const;

private:
    std::size_t m_limit;
    std::optional<SecretBytes> m_start;
    bool m_holdsFolder = false;
};

} // namespace coprime::jobs
