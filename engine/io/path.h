#pragma once

#include <filesystem>

namespace coprime {

/// Paths are bytes, not QString, so that a name in any encoding survives.
using Path = std::filesystem::path;

} // namespace coprime
