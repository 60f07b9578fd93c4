#pragma once

#include "bignum/native/half_width/montgomery_device.h"
#include "bignum/native/portable/portable_backend.h"

namespace coprime::bignum {

/// Sends every product of an RSA operation to a 2048-bit device; the processor only adds and compares.
/// With CRT that is enough for RSA-4096. Wider products, as in the check of the result, are pieced together.
/// The constants of a key, and the functions for public numbers of any length, are the portable kernel's.
class HalfWidthBackend final : public PortableBackend<Word> {
public:
    /// The device must outlive the backend.
    explicit HalfWidthBackend(const MontgomeryDevice &device) : m_device(device) {}

    std::string_view kernel() const override { return "half-width"; }

    Natural multiply(const Natural &a, const Natural &b) const override;
    std::unique_ptr<const Modulus> prepare(const Natural &modulus) const override;
    void power(std::span<const Power> powers) const override;
    void powerVarTime(std::span<const Power> powers) const override;
    bool gainsFromSecondThread(std::size_t) const override { return false; }

private:
    const MontgomeryDevice &m_device;
};

} // namespace coprime::bignum
