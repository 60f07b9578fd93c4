#pragma once

#include "io/staging.h"
#include "io/stream.h"
#include "io/write_back.h"

#include <optional>

namespace coprime {

struct OutputOptions {
    unsigned mode = 0600;     ///< Less the umask.
    bool replace = false;     ///< A link at the destination is itself replaced, never followed.
    bool makeFolders = false; ///< Those that are missing above it, once it is whole.
    bool inBatch = false;     ///< A batch calls sweepStaging() and syncFolder() itself, once for each folder.
};

/// A file that takes its name only in commit(), whole and durable. Until then, and after any failure or
/// kill, the destination is as it was. Standard output, a pipe or a character device is written directly.
class OutputFile : public Sink {
public:
    /// "-" is standard output. Fails at once with OutputExists unless the options allow replacing.
    explicit OutputFile(Path path, OutputOptions options = {});

    void write(ByteView bytes) override;
    /// Takes the permissions of a file that it is to replace, and its owner where that is allowed.
    void imitate(const Path &original);
    void commit();

    const Path &path() const { return m_path; }

private:
    void openUnnamed();
    void takeName();

    Path m_path;
    OutputOptions m_options;
    Path m_folder; ///< Where the file waits.
    std::optional<StagingFolder> m_staging;
    Descriptor m_file;
    bool m_direct = false;
    WriteBack m_writeBack;
};

/// Whether output to this path goes straight to a stream or a device, and so replaces nothing.
bool isDirectOutput(const Path &path);

bool isTerminal(const Path &output);

void writeFile(const Path &path, ByteView bytes, OutputOptions options = {});

} // namespace coprime
