#pragma once

#include "io/pipeline.h"

#include <memory>

namespace coprime::age {

constexpr std::size_t payloadNonceSize = 16;

/// The chunks of the payload, which follow its nonce. The source must outlive the result.
std::unique_ptr<BlockSource> sealPayload(Source &plain, ByteView fileKey, ByteView nonce, unsigned threads);

/// The inverse. It gives out a chunk only once that is authenticated, and its end only after the last chunk.
std::unique_ptr<BlockSource> openPayload(Source &sealed, ByteView fileKey, ByteView nonce, unsigned threads);

/// The size of the plaintext in chunks of this total size. Nothing if no payload has that size.
std::optional<std::uint64_t> plainSizeOf(std::uint64_t sealedSize);

} // namespace coprime::age
