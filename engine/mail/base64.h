#pragma once

#include "io/producer.h"

namespace coprime::mail {

/// Writes the content as base64 in lines of 76 characters, each ending in CRLF.
void writeBase64(const Producer &content, Sink &output);

/// How many bytes that makes of this many.
constexpr std::uint64_t base64Size(std::uint64_t size)
{
    return (size + 2) / 3 * 4 + (size + 56) / 57 * 2;
}

} // namespace coprime::mail
