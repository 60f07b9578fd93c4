#pragma once

#include "io/stream.h"

#include <functional>

namespace coprime {

/// Content that is made while it is written.
using Producer = std::function<void(Sink &)>;

} // namespace coprime
