#pragma once

#include "bignum/choice.h"

#if defined(COPRIME_NATIVE) && defined(__SIZEOF_INT128__)
#define COPRIME_IFMA_TWIN
#endif

namespace coprime::test {

/// Every kernel that this build has and this processor runs, and "ifma-twin".
std::vector<const bignum::Backend *> testedKernels();
/// Null if it is not among them.
const bignum::Backend *testedKernel(std::string_view name);

#ifdef COPRIME_IFMA_TWIN
/// The IFMA kernel with plain C++ in place of each AVX-512 instruction.
const bignum::Backend &ifmaTwin();
#endif

} // namespace coprime::test
