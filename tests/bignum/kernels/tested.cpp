#include "kernels/tested.h"

namespace coprime::test {

std::vector<const bignum::Backend *> testedKernels()
{
    std::vector<const bignum::Backend *> kernels;
    for (const std::string_view name : bignum::kernelNames()) {
        if (const bignum::Backend *const kernel = bignum::kernelNamed(name))
            kernels.push_back(kernel);
    }
#ifdef COPRIME_IFMA_TWIN
    kernels.push_back(&ifmaTwin());
#endif
    return kernels;
}

const bignum::Backend *testedKernel(std::string_view name)
{
    const std::vector<const bignum::Backend *> kernels = testedKernels();
    const auto found = std::ranges::find(kernels, name, &bignum::Backend::kernel);
    return found == kernels.end() ? nullptr : *found;
}

} // namespace coprime::test
