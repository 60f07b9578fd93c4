#pragma once

namespace coprime {

/// From now on coreCount() is at most this, in the whole process.
void limitCores(unsigned most);

} // namespace coprime
