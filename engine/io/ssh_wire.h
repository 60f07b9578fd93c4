#pragma once

#include "base/bytes.h"

namespace coprime {

/// Reads the types of RFC 4251, section 5, as views of its input. Fails with Damaged past the end.
class SshReader {
public:
    explicit SshReader(ByteView bytes) : m_rest(bytes) {}

    std::uint32_t uint32();
    ByteView string();
    std::string_view text() { return asText(string()); }
    /// The big-endian digits of a number, without leading zeros. A negative one is Damaged.
    ByteView mpint();
    ByteView rest() const { return m_rest; }

private:
    ByteView take(std::size_t count);

    ByteView m_rest;
};

/// Writes the same types, for public data.
class SshWriter {
public:
    SshWriter &uint32(std::uint32_t value);
    SshWriter &string(ByteView bytes);
    SshWriter &text(std::string_view text) { return string(asBytes(text)); }
    SshWriter &mpint(ByteView bigEndian);
    const Bytes &bytes() const { return m_bytes; }

private:
    Bytes m_bytes;
};

} // namespace coprime
