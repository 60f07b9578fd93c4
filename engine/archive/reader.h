#pragma once

#include "archive/entry.h"
#include "io/block_source.h"
#include "io/path.h"

#include <memory>
#include <optional>

namespace coprime::archive {

/// Turns the bytes of an archive into entries, which may name anything: see Layout.
/// As a source it gives the content of the current entry.
class Reader : public Source {
public:
    /// A tar.
    explicit Reader(BlockSource &input);
    /// A ZIP. Without a password its entries can still be listed.
    Reader(const Path &path, ByteView password);
    ~Reader() override;

    /// Nothing at the end. Fails with Refused for a device, a pipe or a socket.
    std::optional<Entry> next();
    bool isEncrypted() const;
    std::size_t read(MutableBytes buffer) override;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coprime::archive
