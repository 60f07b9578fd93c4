#include "age/rsa_recipient.h"

#include "rsa/oaep.h"

namespace coprime::age {
namespace {

rsa::OaepParameters oaepForAge()
{
    return {.label = toBytes(asBytes("age-encryption.org/v1/ssh-rsa"))};
}

} // namespace

Recipient rsaRecipient(const rsa::PublicKey &key)
{
    key.requireSafeLength();
    return [key, tag = sshTag(toSshWire(key))](ByteView fileKey) {
        return Stanza{std::string(kind::rsa), {tag}, rsa::encryptOaep(key, fileKey, oaepForAge())};
    };
}

Identity rsaIdentity(const rsa::PublicKey &key, std::function<rsa::PrivateKey()> unlock)
{
    return [tag = sshTag(toSshWire(key)),
            unlock = std::move(unlock)](const Stanza &stanza) -> std::optional<SecretBytes> {
        if (stanza.type != kind::rsa)
            return std::nullopt;
        if (stanza.arguments.size() != 1)
            failAsDamagedHeader();
        if (stanza.arguments.front() != tag)
            return std::nullopt;
        return rsa::decryptOaep(unlock(), stanza.body, oaepForAge());
    };
}

} // namespace coprime::age
