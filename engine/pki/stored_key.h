#pragma once

#include "pki/pem.h"
#include "rsa/private_key.h"

#include <optional>

namespace coprime::pki {

/// A private key as a file holds it: PKCS #8 or PKCS #1, under a passphrase or not.
class StoredKey {
public:
    /// Nothing if the block holds no such key. The label does not matter.
    static std::optional<StoredKey> from(PemBlock block);
    /// As PKCS #1, without a passphrase. The numbers are checked only on opening.
    static StoredKey from(const rsa::PrivateNumbers &numbers);

    bool isProtected() const;
    /// The same key without its passphrase. Nothing if that is wrong.
    std::optional<StoredKey> decrypted(ByteView passphrase) const;
    /// Nothing if the passphrase is wrong. A key that is not RSA, or not valid, throws.
    std::optional<rsa::PrivateKey> open(ByteView passphrase = {}) const;

    /// Whether it is PKCS #8, the only form that is written.
    bool isPkcs8() const { return m_form != Form::Pkcs1; }
    const SecretBytes &der() const { return m_block.der; }
    SecretBytes pem() const;

private:
    enum class Form { Pkcs1, Pkcs8, EncryptedPkcs8 };
    StoredKey(Form form, PemBlock block) : m_form(form), m_block(std::move(block)) {}

    Form m_form;
    PemBlock m_block;
};

/// `algorithm` is libcrypto's or OpenSSH's name for the kind of key.
[[noreturn]] void failNotRsa(std::string_view algorithm);

/// Stores one key as PKCS #8. The slow derivation from the passphrase happens on construction, so that it
/// can run while the key is still being found. An empty passphrase leaves the key unprotected.
class KeySealer {
public:
    explicit KeySealer(ByteView passphrase);
    KeySealer(KeySealer &&) noexcept;
    ~KeySealer();

    StoredKey seal(const rsa::PrivateKey &key) &&;

private:
    struct Cipher;
    std::unique_ptr<Cipher> m_cipher;
};

} // namespace coprime::pki
