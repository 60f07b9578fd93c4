// Feeding content to libcrypto's digests. Private to this folder.
#pragma once

#include "base/parallel.h"
#include "io/pipeline.h"
#include "pki/openssl.h"

namespace coprime::pki {

/// Writes to a chain of BIOs.
class ChainSink : public Sink {
public:
    explicit ChainSink(BIO *chain) : m_chain(chain) {}
    void write(ByteView bytes) override
    {
        const int size = static_cast<int>(bytes.size());
        require(size == 0 || BIO_write(m_chain, bytes.data(), size) == size);
    }

private:
    BIO *m_chain;
};

/// Writes all of the content to a sink, in large pieces. A second thread reads ahead.
inline void passThrough(Source &content, Sink &sink)
{
    const auto keep = [](Pipeline::Piece &piece) {
        piece.produced = MemorySource(piece.input).read(piece.output);
    };
    Pipeline(content, {.pieceSize = 1 << 20, .threads = std::min(coreCount(), 2U)}, keep).drainTo(sink);
}

} // namespace coprime::pki
