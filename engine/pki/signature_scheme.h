// How an RSA signature is padded, in the terms of libcrypto's parameters. Private to this folder.
#pragma once

#include "rsa/pss.h"

#include <openssl/core.h>

namespace coprime::pki::provider {

class SignatureScheme {
public:
    /// These throw on a digest or a padding that we do not offer.
    void setHash(const char *name);
    void set(const OSSL_PARAM *parameters);
    void get(OSSL_PARAM *parameters) const;
    static const OSSL_PARAM *parameterTypes(void *, void *);

    rsa::Hash hash() const { return m_hash; }
    Bytes sign(const rsa::PrivateKey &key, ByteView digest) const;
    bool verify(const rsa::PublicKey &key, ByteView digest, ByteView signature) const;

private:
    rsa::PssParameters pss() const { return {m_hash, m_maskHash.value_or(m_hash), m_saltLength}; }
    int saltLengthToSign() const;
    Bytes algorithmIdentifier() const;

    bool m_isPss = false;
    rsa::Hash m_hash = rsa::Hash::Sha256;
    std::optional<rsa::Hash> m_maskHash;
    std::optional<std::size_t> m_saltLength;
};

} // namespace coprime::pki::provider
