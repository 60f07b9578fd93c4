#pragma once

#include "io/stream.h"
#include "pki/certificate.h"

#include <functional>

namespace coprime::pki {

/// What checking one signer found. It says nothing of who they are.
struct SignerCheck {
    enum class Outcome {
        Matches,
        Differs,
        NoCertificate,
        UnknownMethod, ///< MD5, or an algorithm that libcrypto lacks.
    };

    Outcome outcome = Outcome::NoCertificate;
    std::optional<Certificate> certificate{};
    bool isCertificateEnclosed = false;
    QString method;   ///< Such as "RSA-PSS, SHA256".
    QDateTime time{}; ///< The signer's own claim; invalid if they make none.
    bool hasWeakHash = false;
};

/// A CMS signature (RFC 5652, section 5), detached or with its content.
class SignedData {
public:
    /// How many of a file's first bytes begins() needs.
    static constexpr std::size_t startSize = 4096;
    static bool begins(ByteView start);
    /// BER or PEM. Fails with WrongFormat or Damaged.
    explicit SignedData(ByteView encoded);
    SignedData(SignedData &&) noexcept;
    ~SignedData();

    /// Nothing if it is detached.
    std::optional<ByteView> content() const;
    const Certificates &certificates() const;
    bool hasSigners() const;

    /// Reads the content once, for all signers. `known` is asked only if a signer's certificate is missing.
    std::vector<SignerCheck> check(Source &content, const std::function<Certificates()> &known) const;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace coprime::pki
