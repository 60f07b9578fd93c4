#include "bignum/native/vector/lane_registers.h"

namespace coprime::bignum {

bool LaneRegisters::holds(const LaneKernel &kernel, std::size_t modulusBits)
{
    return kernel.shape(modulusBits).digits * kernel.group() <= maxVectors * kernel.lanes();
}

LaneRegisters::LaneRegisters(const LaneKernel &kernel, const LaneShape &shape)
    : m_kernel(kernel), m_lanes(kernel.lanes()), m_group(kernel.group()),
      m_stride(shape.digits * m_group + m_lanes)
{
    m_context = {shape,         area(modulusArea), area(inverseArea), area(quotientArea), area(productArea),
                 area(sumsArea)};
    std::fill_n(area(firstRegister + One), m_group, 1);
}

LaneRegisters::~LaneRegisters()
{
    wipe(m_memory.data(), m_used * sizeof(Digit));
    wipe(&m_context.doubling, sizeof m_context.doubling);
}

Digit *LaneRegisters::area(unsigned index)
{
    if (const std::size_t end = offsetOf(index + 1); end > m_used) {
        std::fill_n(&m_memory[m_used], end - m_used, 0);
        m_used = end;
    }
    return &m_memory[offsetOf(index)];
}

void LaneRegisters::spread(std::size_t number, unsigned index, const Natural &value)
{
    const auto [digitBits, digits] = m_context.shape;
    const std::span<const Word> words = value.words();
    Digit *const out = area(index) + number;
    for (std::size_t i = 0, step = m_group; i < digits; ++i)
        out[i * step] = limbs::bitsAt(words, i * digitBits, digitBits);
}

void LaneRegisters::setModulus(std::size_t number, const Natural &modulus, const Natural &negatedInverse)
{
    spread(number, modulusArea, modulus);
    spread(number, inverseArea, negatedInverse);
}

void LaneRegisters::set(std::size_t number, unsigned target, const Natural &value)
{
    spread(number, firstRegister + target, value);
}

void LaneRegisters::start()
{
    m_kernel.encode(m_context.shape, area(modulusArea));
    m_kernel.encode(m_context.shape, area(inverseArea));
    for (const unsigned name : {Value, One, RSquared})
        m_kernel.encode(m_context.shape, area(firstRegister + name));
}

void LaneRegisters::finish()
{
    m_kernel.decode(m_context.shape, area(firstRegister + Value));
}

Natural LaneRegisters::value(std::size_t number, const Natural &modulus) const
{
    const auto [digitBits, digits] = m_context.shape;
    const Digit *const in = &m_memory[offsetOf(firstRegister + Value) + number];
    Natural x = Natural::zeros(modulus.size() + 1);
    const std::span<Word> words = x.words();
    std::int64_t carry = 0;
    for (std::size_t i = 0; i < digits; ++i) {
        carry += static_cast<std::int64_t>(in[i * m_group]);
        limbs::putBits(words, i * digitBits, static_cast<Digit>(carry) & ((Digit{1} << digitBits) - 1));
        carry >>= digitBits;
    }
    // The last product had a plain factor, which leaves it between -m and 2m.
    const Choice negative = Choice::ofBit(static_cast<Word>(carry));
    const auto topBit = (~negative).keep(words.back());
    x.resize(modulus.size());
    limbs::addIf(negative, x.words(), modulus.words());
    limbs::reduceOnce(x.words(), topBit, modulus.words());
    return x;
}

void LaneRegisters::multiply(unsigned out, unsigned a, unsigned b)
{
    m_kernel.multiply(m_context, area(firstRegister + out), area(firstRegister + a), area(firstRegister + b));
}

void LaneRegisters::copy(unsigned out, unsigned from)
{
    std::copy_n(area(firstRegister + from), m_stride, area(firstRegister + out));
}

void LaneRegisters::lookUp(unsigned out, std::size_t position, unsigned width)
{
    std::array<std::uint64_t, maxLanes> indices{};
    for (std::size_t number = 0; number < m_group; ++number)
        indices[number] = m_exponents[number]->bitsAt(position, width);
    m_kernel.lookUp(m_context.shape, area(firstRegister + out), area(firstRegister + Table), m_stride,
                    1U << width, indices.data());
}

void LaneRegisters::squareAndDouble(std::size_t position)
{
    for (std::size_t number = 0; number < m_group; ++number)
        m_context.doubling[number] = Digit{0} - m_exponents[number]->bitsAt(position, 1);
    multiply(Value, Value, Value);
    m_context.doubling = {};
}

} // namespace coprime::bignum
