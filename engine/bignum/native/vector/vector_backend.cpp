#include "bignum/native/vector/vector_backend.h"

#include "bignum/divisors.h"
#include "bignum/native/vector/lane_registers.h"

#include <cfenv>

namespace coprime::bignum {
namespace {

/// Some kernels compute on doubles. Whatever rounding another library has left set, they get the default.
class NearestRounding {
public:
    NearestRounding() { std::fesetround(FE_TONEAREST); }
    NearestRounding(const NearestRounding &) = delete;
    NearestRounding &operator=(const NearestRounding &) = delete;
    ~NearestRounding() { std::fesetround(m_before); }

private:
    int m_before = std::fegetround();
};

Natural inverseFor(const Natural &modulus, std::size_t radixBits)
{
    return negatedInverse(modulus, divideUp(radixBits, wordBits));
}

/// Adds the constants of each layout. Their R differ a little, and depend on the modulus's size in words.
class VectorModulus final : public PortableModulus<Word> {
public:
    VectorModulus(const Natural &modulus, const LaneKernels &kernels) : PortableModulus(modulus)
    {
        // Each R^2 is a short step from the one before.
        std::size_t radixBits = size() * wordBits;
        std::size_t widest = 0;
        Natural square = rSquared();
        for (const LaneKernel *kernel : {&kernels.batch, &kernels.pair, &kernels.single}) {
            const std::size_t wanted = kernel->shape(size() * wordBits).radixBits();
            if (wanted > radixBits)
                square = remainder(square << 2 * (wanted - radixBits), value());
            else if (wanted < radixBits)
                square = remainder(Natural::powerOfTwo(2 * wanted), value());
            radixBits = wanted;
            m_squares[slotOf(*kernel)] = square;
            widest = std::max(widest, wanted);
        }
        m_inverse = inverseFor(value(), widest);
    }

    void load(LaneRegisters &registers, const LaneKernel &kernel, std::size_t number) const
    {
        registers.setModulus(number, value(), m_inverse);
        registers.set(number, Registers::RSquared, m_squares[slotOf(kernel)]);
    }

private:
    static std::size_t slotOf(const LaneKernel &kernel)
    {
        return std::min<std::size_t>(kernel.group(), 3) - 1;
    }

    std::array<Natural, 3> m_squares;
    Natural m_inverse;
};

void raiseGroup(const LaneKernel &kernel, std::span<const Power> powers, Timing timing)
{
    LaneRegisters registers(kernel, kernel.shape(powers[0].modulus->size() * wordBits));
    std::size_t exponentSize = 0;
    for (std::size_t number = 0; number < kernel.group(); ++number) {
        const Power &power = powers[number];
        static_cast<const VectorModulus &>(*power.modulus).load(registers, kernel, number);
        registers.set(number, Registers::Value, *power.value);
        registers.setExponent(number, *power.exponent);
        exponentSize = std::max(exponentSize, power.exponent->size());
    }
    registers.start();
    if (timing == Timing::Constant)
        raiseToSecret(registers, exponentSize * wordBits);
    else
        raiseVarTime(registers, *powers[0].exponent);
    registers.finish();
    for (std::size_t number = 0; number < powers.size(); ++number)
        *powers[number].value = registers.value(number, powers[number].modulus->value());
}

/// With base 2, the multiplications of an exponentiation are doublings. Lanes that are left over repeat the
/// last candidate.
void testGroup(const LaneKernel &kernel, std::span<const Natural> candidates, std::vector<Choice> &passed)
{
    const std::size_t bits = candidates[0].size() * wordBits;
    const LaneShape shape = kernel.shape(bits);
    LaneRegisters registers(kernel, shape);
    for (std::size_t number = 0; number < kernel.group(); ++number) {
        const Natural &n = candidates[std::min(number, candidates.size() - 1)];
        registers.setModulus(number, n, inverseFor(n, shape.radixBits()));
        registers.set(number, Registers::Value, remainder(Natural::powerOfTwo(shape.radixBits()), n));
        registers.setExponent(number, n);
    }
    registers.start();
    for (std::size_t position = bits - 1; position > 0; --position)
        registers.squareAndDouble(position);
    registers.multiply(Registers::Value, Registers::Value, Registers::Value); // The lowest bit of n - 1 is 0.
    registers.multiply(Registers::Value, Registers::Value, Registers::One);
    registers.finish();
    for (std::size_t number = 0; number < candidates.size(); ++number)
        passed.push_back(isEqual(registers.value(number, candidates[number]), Natural(1)));
}

} // namespace

std::unique_ptr<const Modulus> VectorBackend::prepare(const Natural &modulus) const
{
    return std::make_unique<VectorModulus>(modulus, m_kernels);
}

const LaneKernel &VectorBackend::layoutFor(std::size_t count, std::size_t size) const
{
    if (count >= m_kernels.batch.group() && LaneRegisters::holds(m_kernels.batch, size * wordBits))
        return m_kernels.batch;
    if (count >= 2 && LaneRegisters::holds(m_kernels.pair, size * wordBits))
        return m_kernels.pair;
    return m_kernels.single;
}

void VectorBackend::raise(std::span<const Power> powers, Timing timing) const
{
    const NearestRounding rounding;
    while (!powers.empty()) {
        // A group takes the same steps, so a public exponent must be the same throughout.
        const Power &first = powers[0];
        const auto alike = [&](const Power &power) {
            return power.modulus->size() == first.modulus->size() &&
                   (timing == Timing::Constant || power.exponent == first.exponent);
        };
        const std::span next = powers.first(std::min(powers.size(), maxLanes));
        const auto count = static_cast<std::size_t>(std::ranges::find_if_not(next, alike) - next.begin());
        const LaneKernel &kernel = layoutFor(count, first.modulus->size());
        raiseGroup(kernel, powers.first(kernel.group()), timing);
        powers = powers.subspan(kernel.group());
    }
}

void VectorBackend::power(std::span<const Power> powers) const
{
    raise(powers, Timing::Constant);
}

void VectorBackend::powerVarTime(std::span<const Power> powers) const
{
    raise(powers, Timing::Variable);
}

bool VectorBackend::gainsFromSecondThread(std::size_t bits) const
{
    // Starting a thread takes about as long as a whole RSA-2048 operation on eight lanes saves.
    return bits > (m_kernels.single.lanes() < 8 ? 1024 : 1536);
}

std::size_t VectorBackend::batchSize(std::size_t bits) const
{
    return layoutFor(maxLanes, divideUp(bits, wordBits)).group();
}

bool VectorBackend::hasSmallFactor(const Natural &candidate) const
{
    const NearestRounding rounding;
    const std::size_t bits = candidate.size() * wordBits;
    return m_trialDivision(candidate, bits * bits / m_kernels.batch.lanes() / 4);
}

std::vector<Choice> VectorBackend::passFermat(std::span<const Natural> candidates) const
{
    const LaneKernel &kernel = m_kernels.batch;
    if (candidates.empty() || !LaneRegisters::holds(kernel, candidates[0].size() * wordBits))
        return PortableBackend::passFermat(candidates);
    const NearestRounding rounding;
    std::vector<Choice> passed;
    for (std::size_t done = 0; done < candidates.size(); done += kernel.group())
        testGroup(kernel, candidates.subspan(done, std::min(kernel.group(), candidates.size() - done)),
                  passed);
    return passed;
}

} // namespace coprime::bignum
