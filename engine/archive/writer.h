#pragma once

#include "archive/entry.h"

#include <memory>

namespace coprime::archive {

/// Turns entries into the bytes of an archive.
class Writer {
public:
    /// A pax tar.
    explicit Writer(Sink &output);
    /// A ZIP whose files are stored under WinZip's AES-256.
    Writer(Sink &output, ByteView password);
    ~Writer();

    /// A file's `size` bytes follow through write().
    void begin(const Entry &entry);
    void write(ByteView content);
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coprime::archive
