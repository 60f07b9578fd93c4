#pragma once

#include "base/secret.h"

#include <optional>

namespace coprime::age {

enum class Padding { Without, With };

std::string toBase64(ByteView bytes, Padding padding = Padding::Without);
/// Nothing unless the text is exactly what toBase64() would write.
std::optional<Bytes> fromBase64(std::string_view text, Padding padding = Padding::Without);

/// BIP 173 without its limit on length. The prefix is given in lower case.
std::string toBech32(std::string_view prefix, ByteView bytes);
/// Nothing if the prefix or the checksum is wrong. No branch or address depends on valid data.
std::optional<SecretBytes> fromBech32(std::string_view prefix, std::string_view text);

} // namespace coprime::age
