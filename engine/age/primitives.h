#pragma once

#include "base/secret.h"

#include <array>
#include <optional>

namespace coprime::age {

using Bytes32 = std::array<std::uint8_t, 32>;

/// 32 bytes of HKDF-SHA-256 (RFC 5869).
SecretBytes hkdf(ByteView secret, ByteView salt, std::string_view label);

/// 32 bytes of scrypt with N = 2^workFactor, r = 8 and p = 1. It takes N KiB of memory.
SecretBytes scrypt(ByteView password, ByteView salt, unsigned workFactor);

/// RFC 7748. Nothing for a point of low order, which would give all zeros.
std::optional<SecretBytes> x25519(ByteView scalar, ByteView point);
Bytes32 x25519PublicKey(ByteView scalar);

/// The X25519 form of an Ed25519 public key (RFC 7748, section 4.1). Nothing if it is not on the curve.
std::optional<Bytes32> toMontgomeryVarTime(const Bytes32 &edwards);

/// ChaCha20-Poly1305 (RFC 8439) under one key, for one thread.
class Aead {
public:
    static constexpr std::size_t tagSize = 16;
    using Nonce = std::array<std::uint8_t, 12>;

    explicit Aead(ByteView key);
    ~Aead();

    /// Fills the first `plain.size() + tagSize` bytes of `sealed`.
    void seal(const Nonce &nonce, ByteView plain, MutableBytes sealed);
    /// Fills the first `sealed.size() - tagSize` bytes of `plain`, which mean nothing if it fails.
    [[nodiscard]] bool open(const Nonce &nonce, ByteView sealed, MutableBytes plain);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coprime::age
