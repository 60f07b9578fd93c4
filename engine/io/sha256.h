#pragma once

#include "io/stream.h"

#include <array>

namespace coprime {

/// Hashes what is written to it.
class Sha256 : public Sink {
public:
    using Digest = std::array<std::uint8_t, 32>;

    Sha256();
    ~Sha256() override;

    void write(ByteView bytes) override;
    /// The digest so far. The next write starts a new one.
    Digest finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coprime
