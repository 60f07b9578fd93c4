#pragma once

#include "io/block_source.h"

#include <utility>

namespace coprime {

/// Hands on bytes that must outlive it.
class SingleBlock : public BlockSource {
public:
    explicit SingleBlock(ByteView bytes) : m_bytes(bytes) {}

private:
    ByteView nextBlock() override { return std::exchange(m_bytes, {}); }

    ByteView m_bytes;
};

} // namespace coprime
