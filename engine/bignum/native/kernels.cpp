#include "bignum/native/kernels.h"

#include "bignum/native/half_width/half_width_backend.h"
#include "bignum/native/known_answer.h"

#ifdef COPRIME_X86_KERNELS
#include "bignum/native/vector/vector_backend.h"
#include "bignum/native/vector/x86.h"
#endif

namespace coprime::bignum {
namespace {

template <typename Limb>
const Backend *portableKernel()
{
    static const PortableBackend<Limb> kernel;
    return &kernel;
}

const Backend *halfWidthKernel()
{
    static const SoftwareDevice device;
    static const HalfWidthBackend kernel(device);
    return &kernel;
}

#ifdef COPRIME_X86_KERNELS
const Backend *avx2Kernel()
{
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
        return nullptr;
    static const VectorBackend kernel("avx2", avx2Kernels(), hasFactorBelowAvx2);
    return &kernel;
}

const Backend *ifmaKernel()
{
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512ifma") || !avx2Kernel())
        return nullptr;
    static const VectorBackend kernel("ifma", ifmaKernels(), hasFactorBelowAvx2);
    return &kernel;
}
#endif

/// Checks a kernel once, when it is first asked for.
template <const Backend *(*find)()>
const Backend *checked()
{
    static const Backend *const kernel = find() && givesKnownAnswers(*find()) ? find() : nullptr;
    return kernel;
}

struct KernelEntry {
    std::string_view name;
    const Backend *(*find)();
};

constexpr std::array kernelEntries{
#ifdef COPRIME_X86_KERNELS
    KernelEntry{"ifma", checked<ifmaKernel>},
    KernelEntry{"avx2", checked<avx2Kernel>},
#endif
#ifdef __SIZEOF_INT128__
    KernelEntry{"portable", checked<portableKernel<std::uint64_t>>},
#endif
    KernelEntry{"portable32", checked<portableKernel<std::uint32_t>>},
    KernelEntry{"half-width", checked<halfWidthKernel>},
};

} // namespace

const Backend *nativeKernel(std::string_view name)
{
    const auto *const entry = std::ranges::find(kernelEntries, name, &KernelEntry::name);
    return entry == kernelEntries.end() ? nullptr : entry->find();
}

} // namespace coprime::bignum
