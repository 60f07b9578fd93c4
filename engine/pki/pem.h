#pragma once

#include "base/secret.h"

namespace coprime::pki {

struct PemBlock {
    std::string label;
    SecretBytes der;
    std::string encryption{}; ///< The value of an old-style DEK-Info header, if there is one.
};

/// Every block in UTF-8 text, also if it is quoted, indented, flattened to one line or has text around it.
/// A block that is cut off or holds anything but base64 is Damaged.
std::vector<PemBlock> findPemBlocks(std::string_view text);

SecretBytes toPem(std::string_view label, ByteView der);

/// Text in any encoding that decodeText() knows, as UTF-8, leaving no other copy behind.
SecretBytes toUtf8(ByteView text);

} // namespace coprime::pki
