#pragma once

#include "base/progress.h"
#include "io/descriptor.h"
#include "io/stream.h"

#include <optional>

namespace coprime {

/// A file, a pipe or a device, read once from start to end.
/// A regular file that changes size meanwhile is an error.
class InputFile : public Source {
public:
    /// "-" is standard input.
    explicit InputFile(const Path &path);
    /// Cancelling the progress also ends a wait for a pipe or a terminal.
    InputFile(const Path &path, const Progress &progress);
    /// Takes over an open file, which the path only names.
    InputFile(Descriptor file, Path path);

    std::size_t read(MutableBytes buffer) override;
    /// How many bytes it gives in all. Unknown for a pipe.
    std::optional<std::uint64_t> size() const { return m_size; }
    const Path &path() const { return m_path; }

private:
    void waitForInput() const;
    void checkSizeIsUnchanged() const;

    Path m_path;
    Descriptor m_file;
    std::optional<std::uint64_t> m_size;
    std::optional<std::int64_t> m_sizeOnDisk;
    std::uint64_t m_count = 0;
    const Progress *m_progress = nullptr;
};

/// All of a file of at most `limit` bytes.
SecretBytes readFile(const Path &path, std::size_t limit);
SecretBytes readFile(InputFile file, std::size_t limit);

} // namespace coprime
