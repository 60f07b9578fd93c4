#include "bignum/native/half_width/half_width_backend.h"

#include "bignum/divisors.h"
#include "bignum/native/portable/limb_registers.h"

namespace coprime::bignum {
namespace {

using Words = std::span<const Word>;

Words pieceOf(Words x, std::size_t first, std::size_t size)
{
    return x.subspan(first, std::min(size, x.size() - first));
}

/// The lowest `size` words of ab. Modulo 2^2048 - 1 the device's R is 1, so it returns the plain product of
/// two pieces of 1024 bits.
Natural piecewiseProduct(const MontgomeryDevice &device, Words a, Words b, std::size_t size)
{
    constexpr std::size_t piece = MontgomeryDevice::size / 2;
    const Natural allOnes = Natural::zeros(MontgomeryDevice::size) - Natural(1);
    Natural product = Natural::zeros(size);
    for (std::size_t i = 0; i < a.size(); i += piece) {
        for (std::size_t j = 0; j < b.size() && i + j < size; j += piece) {
            const Natural part = device.multiply(pieceOf(a, i, piece), pieceOf(b, j, piece), allOnes.words());
            const std::span<Word> target = product.words().subspan(i + j);
            limbs::add(target, target, part.words());
        }
    }
    return product;
}

class DeviceModulus final : public Modulus {
public:
    DeviceModulus(const Natural &modulus, const MontgomeryDevice &device)
        : Modulus(modulus), m_device(device), m_width(std::max(size(), MontgomeryDevice::size)),
          m_padded(value().resized(m_width)),
          m_rSquared(remainder(Natural::powerOfTwo(2 * m_width * wordBits), m_padded)),
          m_inverse(negatedInverse(value(), m_width))
    {
    }

    /// The words of R's range.
    std::size_t width() const { return m_width; }
    const Natural &rSquared() const { return m_rSquared; }

    /// ab / R mod m, in width() words. One of the factors is below m.
    Natural product(Words a, Words b) const
    {
        if (m_width == MontgomeryDevice::size)
            return m_device.multiply(a, b, value().words());
        Natural sum = piecewiseProduct(m_device, a, b, 2 * m_width);
        const Natural quotient = piecewiseProduct(m_device, sum.words(), m_inverse.words(), m_width);
        const Natural multiple = piecewiseProduct(m_device, quotient.words(), value().words(), 2 * m_width);
        const Word carry = limbs::add(sum.words(), sum.words(), multiple.words());
        Natural result(sum.words().last(m_width));
        limbs::reduceOnce(result.words(), carry, value().words());
        return result;
    }

    /// Horner's rule on pieces of R's width, in Montgomery's form.
    Natural reduce(const Natural &x) const override
    {
        Natural sum = Natural::zeros(m_width);
        for (std::size_t i = divideUp(x.size(), m_width); i-- > 0;)
            sum = addModulo(product(sum.words(), m_rSquared.words()),
                            product(pieceOf(x.words(), i * m_width, m_width), m_rSquared.words()), m_padded);
        return product(sum.words(), Natural(1).words()).resized(size());
    }

    Natural multiply(const Natural &a, const Natural &b) const override
    {
        const Natural scaled = product(pieceOf(a.words(), 0, size()), m_rSquared.words());
        return product(scaled.words(), pieceOf(b.words(), 0, size())).resized(size());
    }

private:
    const MontgomeryDevice &m_device;
    std::size_t m_width;
    Natural m_padded;
    Natural m_rSquared;
    Natural m_inverse;
};

class DeviceRegisters final : public LimbRegisters<Word> {
public:
    explicit DeviceRegisters(const DeviceModulus &modulus)
        : LimbRegisters(modulus.width(), modulus.rSquared()), m_modulus(modulus)
    {
    }

    void multiply(unsigned out, unsigned a, unsigned b) override
    {
        std::ranges::copy(m_modulus.product(at(a), at(b)).words(), at(out).begin());
    }

private:
    unsigned widestWindow() const override { return 6; }

    const DeviceModulus &m_modulus;
};

void raiseOnDevice(std::span<const Power> powers, Timing timing)
{
    for (const Power &power : powers) {
        DeviceRegisters(static_cast<const DeviceModulus &>(*power.modulus))
            .raise(*power.value, *power.exponent, timing);
        power.value->resize(power.modulus->size());
    }
}

} // namespace

Natural HalfWidthBackend::multiply(const Natural &a, const Natural &b) const
{
    return piecewiseProduct(m_device, a.words(), b.words(), a.size() + b.size());
}

std::unique_ptr<const Modulus> HalfWidthBackend::prepare(const Natural &modulus) const
{
    return std::make_unique<DeviceModulus>(modulus, m_device);
}

void HalfWidthBackend::power(std::span<const Power> powers) const
{
    raiseOnDevice(powers, Timing::Constant);
}

void HalfWidthBackend::powerVarTime(std::span<const Power> powers) const
{
    raiseOnDevice(powers, Timing::Variable);
}

} // namespace coprime::bignum
