#pragma once

#include "io/producer.h"
#include "pki/issue.h"

namespace coprime::pki {

/// The limit for content inside a CMS structure, which libcrypto holds in memory.
constexpr std::size_t largestAttachedContent = 256 << 20;

enum class Padding {
    Pss,
    Pkcs1, ///< Version 1.5, for tools that read no PSS.
};

/// Makes CMS signatures (RFC 5652) with SHA-256, signed attributes and the signer's certificates.
/// Safe on several threads at once.
class Signer {
public:
    Signer(const Credentials &credentials, Padding padding);
    Signer(Signer &&) noexcept;
    ~Signer();

    Bytes signDetached(Source &content) const;
    /// Detached, and it tells the reader which ciphers to answer with.
    Bytes signMail(const Producer &content) const;
    /// Fails with OverLimit past largestAttachedContent.
    Bytes signAttached(Source &content) const;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

/// Fails with OverLimit past largestAttachedContent.
void checkAttachedSize(std::uint64_t size);

} // namespace coprime::pki
