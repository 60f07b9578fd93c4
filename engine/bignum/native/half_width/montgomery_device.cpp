#include "bignum/native/half_width/montgomery_device.h"

#include "base/error.h"
#include "bignum/native/portable/comba.h"

namespace coprime::bignum {

Natural SoftwareDevice::multiply(std::span<const Word> a, std::span<const Word> b,
                                 std::span<const Word> m) const
{
    if (std::max({a.size(), b.size(), m.size()}) > size)
        throw Error(ErrorCode::OverLimit, "The multiplier takes no operand of more than 2048 bits.");
    ++m_calls;
    Natural product = Natural::zeros(2 * size);
    combaMultiply(product.words().first(a.size() + b.size()), a, b);
    Natural modulus(m);
    modulus.resize(size);
    Natural result = Natural::zeros(size);
    montgomeryReduce(result.words(), product.words(), modulus.words(), Word{0} - limbs::invert(m[0]));
    return result;
}

} // namespace coprime::bignum
