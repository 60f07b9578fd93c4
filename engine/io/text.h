#pragma once

#include "base/bytes.h"

#include <QString>

namespace coprime {

/// Text as people save it: UTF-8, or whatever its byte-order mark says.
QString decodeText(ByteView bytes);

} // namespace coprime
