#pragma once

#include "io/producer.h"
#include "pki/certificate.h"
#include "rsa/private_key.h"

namespace coprime::pki {

/// Writes enveloped CMS with PKCS #1 v1.5 and AES-256-CBC, which every mail program reads. That does not
/// show changes, so the content should be signed. Memory does not grow with the content.
void writeEnvelope(const Certificates &recipients, const Producer &content, Sink &output);

/// Enveloped CMS (RFC 5652, section 6), or its authenticated form (RFC 5083).
class Envelope {
public:
    /// Whether these first bytes are those of an envelope, as BER or PEM.
    static bool begins(ByteView start);
    /// Fails with Damaged.
    explicit Envelope(ByteView encoded);
    Envelope(Envelope &&) noexcept;
    ~Envelope();

    /// Whether opening it finds any change to the content.
    bool isAuthenticated() const;
    /// Such as "AES-256-CBC".
    QString cipher() const;
    /// False for DES, 3DES, RC2 and anything unknown.
    bool hasSoundCipher() const;

    std::size_t recipientCount() const;
    /// The place among the recipients of the holder of this RSA certificate.
    std::optional<std::size_t> placeOf(const Certificate &certificate) const;

    /// The certificate may be null only if there is one recipient, so that no key is ever tried on several.
    /// Every failure is the same Damaged error, and nothing that the output took may then be used.
    void open(const rsa::PrivateKey &key, const Certificate *certificate, Sink &output) const;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace coprime::pki
