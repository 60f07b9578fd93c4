#pragma once

#include "bignum/backend.h"

namespace coprime::bignum {

enum class BackendKind { Auto, Gmp, Native };

bool isBuiltIn(BackendKind kind);
/// Auto is the faster one for this processor. Throws Usage if the backend is not built in.
const Backend &backend(BackendKind kind);

/// Every kernel that a build may have, fastest first.
std::span<const std::string_view> kernelNames();
/// Null unless the kernel is built in, runs on this processor, and has passed its known-answer check.
const Backend *kernelNamed(std::string_view name);

/// The backend of every key that is not given another: Auto, until one is chosen. Safe on any thread.
const Backend &chosenBackend();
/// The backend must outlive its use.
void chooseBackend(const Backend &backend);

} // namespace coprime::bignum
