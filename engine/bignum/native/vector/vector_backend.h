#pragma once

#include "bignum/native/portable/portable_backend.h"
#include "bignum/native/vector/lane_kernel.h"

namespace coprime::bignum {

/// Exponentiation and prime search on vector kernels. The rest is the portable kernel's.
class VectorBackend final : public PortableBackend<Word> {
public:
    using TrialDivision = bool (*)(const Natural &x, std::size_t bound);

    VectorBackend(std::string_view name, const LaneKernels &kernels, TrialDivision trialDivision)
        : m_name(name), m_kernels(kernels), m_trialDivision(trialDivision)
    {
    }

    std::string_view kernel() const override { return m_name; }

    std::unique_ptr<const Modulus> prepare(const Natural &modulus) const override;
    void power(std::span<const Power> powers) const override;
    void powerVarTime(std::span<const Power> powers) const override;
    bool gainsFromSecondThread(std::size_t bits) const override;

    std::size_t batchSize(std::size_t bits) const override;
    bool hasSmallFactor(const Natural &candidate) const override;
    std::vector<Choice> passFermat(std::span<const Natural> candidates) const override;

private:
    void raise(std::span<const Power> powers, Timing timing) const;
    /// The layout that does the first of so many powers with moduli of one size soonest.
    const LaneKernel &layoutFor(std::size_t count, std::size_t size) const;

    std::string_view m_name;
    LaneKernels m_kernels;
    TrialDivision m_trialDivision;
};

} // namespace coprime::bignum
