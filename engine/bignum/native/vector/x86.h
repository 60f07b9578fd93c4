#pragma once

#include "bignum/native/vector/lane_kernel.h"
#include "bignum/natural.h"

namespace coprime::bignum {

/// These two need AVX2 and FMA. The second is hasFactorBelow(), on vectors.
LaneKernels avx2Kernels();
bool hasFactorBelowAvx2(const Natural &x, std::size_t bound);

/// Needs AVX-512F and IFMA.
LaneKernels ifmaKernels();

} // namespace coprime::bignum
