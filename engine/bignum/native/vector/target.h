#pragma once

// The functions between these two marks may use further instructions, and run only after a check of the
// processor. Include shared headers before the first mark: the linker keeps one copy of an inline function,
// and that copy has to run everywhere.
#define COPRIME_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define COPRIME_BEGIN_TARGET(features)                                                                       \
    COPRIME_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define COPRIME_END_TARGET COPRIME_PRAGMA(clang attribute pop)
#else
#define COPRIME_BEGIN_TARGET(features) COPRIME_PRAGMA(GCC push_options) COPRIME_PRAGMA(GCC target(features))
#define COPRIME_END_TARGET COPRIME_PRAGMA(GCC pop_options)
#endif
