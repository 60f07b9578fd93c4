#include "bignum/native/exponentiation.h"

#include <bit>

namespace coprime::bignum {
namespace {

/// The width for which the table and the windows together take the fewest multiplications.
unsigned cheapestWindow(std::size_t bits, unsigned maxWidth)
{
    const auto cost = [bits](unsigned width) { return (std::size_t{1} << width) + bits / width; };
    unsigned width = 1;
    while (width < maxWidth && cost(width + 1) < cost(width))
        ++width;
    return width;
}

void squareRepeatedly(Registers &registers, unsigned target, std::size_t times)
{
    for (; times > 0; --times)
        registers.multiply(target, target, target);
}

/// Fills the table with the odd powers below 2^width.
void tabulateOddPowers(Registers &registers, unsigned width)
{
    using enum Registers::Name;
    registers.multiply(Table, Value, RSquared);
    if (width > 1)
        registers.multiply(Operand, Table, Table);
    for (unsigned i = 1; i < 1U << (width - 1); ++i)
        registers.multiply(Table + i, Table + i - 1, Operand);
}

} // namespace

void raiseToSecret(Registers &registers, std::size_t exponentBits)
{
    using enum Registers::Name;
    const unsigned width = cheapestWindow(exponentBits, registers.maxWindow());
    registers.multiply(Table, One, RSquared);
    registers.multiply(Table + 1, Value, RSquared);
    for (unsigned i = 2; i < 1U << width; ++i)
        registers.multiply(Table + i, Table + i / 2, Table + (i + 1) / 2);

    std::size_t position = (std::max<std::size_t>(exponentBits, 1) - 1) / width * width;
    registers.lookUp(Value, position, width);
    while (position > 0) {
        position -= width;
        registers.lookUp(Operand, position, width);
        squareRepeatedly(registers, Value, width);
        registers.multiply(Value, Value, Operand);
    }
    registers.multiply(Value, Value, One);
}

void raiseVarTime(Registers &registers, const Natural &exponent)
{
    using enum Registers::Name;
    const std::size_t bits = exponent.bitLengthVarTime();
    if (bits == 0) {
        registers.copy(Value, One);
        return;
    }
    // Short exponents are sparse in practice, so no table would pay.
    const unsigned width = bits <= 24 ? 1 : cheapestWindow(bits, registers.maxWindow()) + 1;
    tabulateOddPowers(registers, width);

    for (std::size_t left = bits; left > 0;) {
        if (exponent.bitsAt(left - 1, 1) == 0) {
            registers.multiply(Operand, Operand, Operand);
            --left;
            continue;
        }
        const auto span = static_cast<unsigned>(std::min<std::size_t>(width, left));
        const auto window = static_cast<unsigned>(exponent.bitsAt(left - span, span));
        const auto zeros = static_cast<unsigned>(std::countr_zero(window));
        const unsigned entry = Table + (window >> zeros) / 2;
        if (left == bits) {
            registers.copy(Operand, entry);
        } else if (left == 1) { // A product with the plain base also leaves Montgomery's form.
            registers.multiply(Operand, Operand, Operand);
            registers.multiply(Value, Operand, Value);
            return;
        } else {
            squareRepeatedly(registers, Operand, span - zeros);
            registers.multiply(Operand, Operand, entry);
        }
        left -= span - zeros;
    }
    registers.multiply(Value, Operand, One);
}

} // namespace coprime::bignum
