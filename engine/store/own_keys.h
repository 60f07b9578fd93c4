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

/// The current key, then the retired ones, newest first. Where an identity has one key for encryption and
/// another for signing, both are current, in that order.
using OwnKeys = std::vector<OwnKey>;

/// How many of the first keys are current: up to two.
std::size_t currentCountOf(const OwnKeys &keys);
/// There must be a key.
const OwnKey &signingKeyOf(const OwnKeys &keys);
/// Moves a key to the front, together with the key for its identity's other use if it has only one.
void putInFront(OwnKeys &keys, std::size_t index);

/// The content of ~/.rsaprivate.
SecretBytes toPem(const OwnKeys &keys);

/// Fails with Damaged unless the text is wholly PKCS #8 keys, each followed by its certificates.
OwnKeys parseOwnKeys(ByteView content);

/// None if ~/.rsaprivate is absent, or is still that of the 2003 RSA tool.
OwnKeys loadOwnKeys(const Home &home);

/// Replaces ~/.rsaprivate and then ~/.rsapublic. `before` is what the change was based on: if the file
/// holds anything else by now, nothing is written, so that no key can be lost to another program.
void saveOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after);

/// Its second half, for a caller who has compared. With no keys left, both files are removed.
void writeOwnKeys(const Home &home, const OwnKeys &before, const OwnKeys &after, const StoreLock &lock);
[[noreturn]] void failChangedMeanwhile();

void rebuildPublicFile(const Home &home);

} // namespace coprime::store
