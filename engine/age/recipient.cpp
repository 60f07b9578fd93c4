#include "age/recipient.h"

#include "age/curve_recipient.h"
#include "age/encoding.h"
#include "age/rsa_recipient.h"
#include "rsa/hash.h"

namespace coprime::age {

Recipient recipientFor(const PublicKey &key)
{
    if (const auto *rsaKey = std::get_if<rsa::PublicKey>(&key))
        return rsaRecipient(*rsaKey);
    if (const auto *edwardsKey = std::get_if<Ed25519Key>(&key))
        return ed25519Recipient(*edwardsKey);
    return x25519Recipient(std::get<X25519Key>(key));
}

std::optional<std::string> labelOf(const PublicKey &key)
{
    if (const auto *rsaKey = std::get_if<rsa::PublicKey>(&key))
        return std::string(kind::rsa) + ' ' + sshTag(toSshWire(*rsaKey));
    if (const auto *edwardsKey = std::get_if<Ed25519Key>(&key))
        return std::string(kind::ed25519) + ' ' + sshTag(toSshWire(*edwardsKey));
    return std::nullopt;
}

std::optional<std::string> labelOf(const Stanza &stanza)
{
    if ((stanza.type != kind::rsa && stanza.type != kind::ed25519) || stanza.arguments.empty())
        return std::nullopt;
    return stanza.type + ' ' + stanza.arguments.front();
}

std::string sshTag(ByteView wireForm)
{
    return toBase64(ByteView(rsa::digest(rsa::Hash::Sha256, wireForm)).first(4));
}

Bytes sealFileKey(ByteView wrappingKey, ByteView fileKey)
{
    Bytes body(fileKey.size() + Aead::tagSize);
    Aead(wrappingKey).seal({}, fileKey, body);
    return body;
}

std::optional<SecretBytes> openFileKey(ByteView wrappingKey, const Stanza &stanza)
{
    SecretBytes fileKey(fileKeySize);
    if (!Aead(wrappingKey).open({}, stanza.body, fileKey))
        return std::nullopt;
    return fileKey;
}

void checkSealedStanza(const Stanza &stanza, std::size_t argumentCount)
{
    if (stanza.arguments.size() != argumentCount || stanza.body.size() != fileKeySize + Aead::tagSize)
        failAsDamagedHeader();
}

Bytes decodeArgument(const std::string &argument, std::size_t size)
{
    std::optional<Bytes> bytes = fromBase64(argument);
    if (!bytes || bytes->size() != size)
        failAsDamagedHeader();
    return std::move(*bytes);
}

} // namespace coprime::age
