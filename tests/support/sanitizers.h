#pragma once

namespace coprime::test {

/// A sanitizer takes memory and time of its own, so no bound on either holds under one.
#ifdef COPRIME_SANITIZED
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

} // namespace coprime::test
