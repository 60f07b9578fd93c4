#include "io/ssh_wire.h"

#include "io/message.h"

#include <QtEndian>

#include <array>

namespace coprime {
namespace {

[[noreturn]] void failAsDamagedSshKey()
{
    fail(ErrorCode::Damaged, Tr::tr("The SSH key is damaged or cut off."), Tr::tr("Copy all of it again."));
}

ByteView withoutLeadingZeros(ByteView digits)
{
    while (!digits.empty() && digits.front() == 0)
        digits = digits.subspan(1);
    return digits;
}

} // namespace

ByteView SshReader::take(std::size_t count)
{
    if (count > m_rest.size())
        failAsDamagedSshKey();
    return std::exchange(m_rest, m_rest.subspan(count)).first(count);
}

std::uint32_t SshReader::uint32()
{
    return qFromBigEndian<std::uint32_t>(take(4).data());
}

ByteView SshReader::string()
{
    return take(uint32());
}

ByteView SshReader::mpint()
{
    const ByteView digits = string();
    if (!digits.empty() && digits.front() >= 0x80)
        failAsDamagedSshKey();
    return withoutLeadingZeros(digits);
}

SshWriter &SshWriter::uint32(std::uint32_t value)
{
    std::array<std::uint8_t, 4> bytes{};
    qToBigEndian(value, bytes.data());
    append(m_bytes, bytes);
    return *this;
}

SshWriter &SshWriter::string(ByteView bytes)
{
    uint32(static_cast<std::uint32_t>(bytes.size()));
    append(m_bytes, bytes);
    return *this;
}

SshWriter &SshWriter::mpint(ByteView bigEndian)
{
    const ByteView digits = withoutLeadingZeros(bigEndian);
    Bytes withSign(!digits.empty() && digits.front() >= 0x80 ? 1 : 0);
    append(withSign, digits);
    return string(withSign);
}

} // namespace coprime
