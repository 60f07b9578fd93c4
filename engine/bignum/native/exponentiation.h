#pragma once

#include "bignum/natural.h"

namespace coprime::bignum {

/// Numbered registers of residues in Montgomery's form, xR mod m: all that exponentiation needs of a kernel.
/// In a vector kernel each register holds a residue of several moduli.
class Registers {
public:
    /// On entry, Value holds the plain base, One a plain 1, and RSquared R^2 mod m. On return, Value holds
    /// the plain power. Entry i of the table is register Table + i.
    enum Name : unsigned { Value, One, RSquared, Operand, Table };

    Registers() = default;
    Registers(const Registers &) = delete;
    Registers &operator=(const Registers &) = delete;
    virtual ~Registers() = default;

    /// The table has room for 2^maxWindow() entries.
    virtual unsigned maxWindow() const = 0;
    /// out = ab / R mod m. Any of the three may be the same; a square is cheaper.
    virtual void multiply(unsigned out, unsigned a, unsigned b) = 0;
    virtual void copy(unsigned out, unsigned from) = 0;
    /// Fetches the entry that `width` bits of the secret exponent name, by reading all that they could name.
    virtual void lookUp(unsigned out, std::size_t position, unsigned width) = 0;
};

/// Fixed windows: the sequence of operations depends only on the number of bits.
void raiseToSecret(Registers &registers, std::size_t exponentBits);
/// Sliding windows, which leak the exponent.
void raiseVarTime(Registers &registers, const Natural &exponent);

} // namespace coprime::bignum
