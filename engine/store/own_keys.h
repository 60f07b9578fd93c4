#pragma once

#include "pki/certificate.h"
#include "pki/stored_key.h"
#include "store/home.h"

namespace coprime::store {

/// A private key of the user's, still locked, and its certificates.
struct OwnKey {
    pki::StoredKey stored;
    /// The one in use, then its issuers', then this key's earlier ones. Never empty.
    pki::Certificates certificates;

    const pki::Certificate &certificate() const { return certificates.front(); }
    const pki::PublicKey &publicKey() const { return certificate().key(); }
    /// The certificate in use and its issuers': what signatures and ~/.rsapublic carry.
    pki::Certificates chain() const;
    /// Puts another certificate for this key, with its issuers', in use.
    void useChain(pki::Certificates chain);

    /// Nothing if the passphrase is wrong. Fails if the key is not the one in its certificate.
    std::optional<rsa::PrivateKey> open(ByteView passphrase) const;

    SecretBytes pem() const;
    /// What ~/.rsapublic holds while this key is current.
    Bytes publicPem() const;
};

/// The current key, then the retired ones, newest first.
using OwnKeys = std::vector<OwnKey>;

/// Fails with Damaged unless the text is wholly PKCS #8 keys, each followed by its certificates.
OwnKeys parseOwnKeys(ByteView content);

/// None if ~/.rsaprivate is absent.
OwnKeys loadOwnKeys(const Home &home);

/// Replaces ~/.rsaprivate and then ~/.rsapublic. `before` is what the change was based on: if the file
/// holds anything else by now, nothing is written, so that no key can be lost to another program.
void saveOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after);

/// Starts ~/.rsaprivate afresh with this key. What it held, readable or not, stays under the returned name.
Path setAsideOwnKeys(const Home &home, const OwnKey &fresh);

void rebuildPublicFile(const Home &home);

} // namespace coprime::store
