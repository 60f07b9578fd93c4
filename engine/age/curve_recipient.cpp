#include "age/curve_recipient.h"

#include "age/encoding.h"
#include "base/random.h"
#include "io/message.h"
#include "io/text.h"
#include "rsa/hash.h"

#include <QScopeGuard>

namespace coprime::age {
namespace {

constexpr std::string_view x25519Label = "age-encryption.org/v1/X25519";
constexpr std::string_view ed25519Label = "age-encryption.org/v1/ssh-ed25519";

[[noreturn]] void failAsUnusablePoint()
{
    fail(ErrorCode::BadKey, Tr::tr("The public key is not a valid key: it would protect nothing."));
}

SecretBytes multiplied(ByteView scalar, ByteView point)
{
    std::optional<SecretBytes> product = x25519(scalar, point);
    if (!product)
        failAsUnusablePoint();
    return std::move(*product);
}

SecretBytes curveWrappingKey(ByteView shared, ByteView share, ByteView recipient, std::string_view label)
{
    Bytes salt = toBytes(share);
    append(salt, recipient);
    return hkdf(shared, salt, label);
}

X25519PrivateKey parsePrivateKey(QStringView word)
{
    if (word.startsWith(u"AGE-SECRET-KEY-PQ-") || word.startsWith(u"AGE-PLUGIN-"))
        fail(ErrorCode::WrongFormat,
             Tr::tr("This is a post-quantum or plugin age key, which Coprime cannot use."),
             Tr::tr("Open the file with age."));
    SecretBytes text;
    for (const QChar character : word)
        text.push_back(static_cast<std::uint8_t>(character.toLatin1()));
    const std::optional<SecretBytes> scalar = fromBech32("age-secret-key-", asText(text));
    if (!scalar || scalar->size() != Bytes32().size())
        fail(ErrorCode::Damaged, Tr::tr("The private age key is mistyped or cut off."),
             Tr::tr("Copy all of it again."));
    return {*scalar, {x25519PublicKey(*scalar)}};
}

} // namespace

Recipient x25519Recipient(const X25519Key &key)
{
    return [key](ByteView fileKey) {
        const SecretBytes ephemeral = randomBytes(32);
        const Bytes32 share = x25519PublicKey(ephemeral);
        const SecretBytes wrappingKey =
            curveWrappingKey(multiplied(ephemeral, key.bytes), share, key.bytes, x25519Label);
        return Stanza{std::string(kind::x25519), {toBase64(share)}, sealFileKey(wrappingKey, fileKey)};
    };
}

Recipient ed25519Recipient(const Ed25519Key &key)
{
    const std::optional<Bytes32> point = toMontgomeryVarTime(key.bytes);
    if (!point)
        failAsUnusablePoint();
    const Bytes wire = toSshWire(key);
    return [point = *point, tag = sshTag(wire), tweak = hkdf({}, wire, ed25519Label)](ByteView fileKey) {
        const SecretBytes ephemeral = randomBytes(32);
        const Bytes32 share = x25519PublicKey(ephemeral);
        const SecretBytes shared = multiplied(tweak, multiplied(ephemeral, point));
        return Stanza{std::string(kind::ed25519),
                      {tag, toBase64(share)},
                      sealFileKey(curveWrappingKey(shared, share, point, ed25519Label), fileKey)};
    };
}

Identity x25519Identity(const X25519PrivateKey &key)
{
    return [key](const Stanza &stanza) -> std::optional<SecretBytes> {
        if (stanza.type != kind::x25519)
            return std::nullopt;
        checkSealedStanza(stanza, 1);
        const Bytes share = decodeArgument(stanza.arguments.front(), 32);
        const std::optional<SecretBytes> shared = x25519(key.scalar, share);
        if (!shared)
            failAsDamagedHeader();
        return openFileKey(curveWrappingKey(*shared, share, key.publicKey.bytes, x25519Label), stanza);
    };
}

Identity ed25519Identity(ByteView seed, const Ed25519Key &key)
{
    SecretBytes scalar = rsa::secretDigest(rsa::Hash::Sha512, {seed});
    scalar.resize(32);
    const Bytes wire = toSshWire(key);
    return [scalar, point = x25519PublicKey(scalar), tag = sshTag(wire),
            tweak = hkdf({}, wire, ed25519Label)](const Stanza &stanza) -> std::optional<SecretBytes> {
        if (stanza.type != kind::ed25519)
            return std::nullopt;
        checkSealedStanza(stanza, 2);
        if (stanza.arguments.front() != tag)
            return std::nullopt;
        const Bytes share = decodeArgument(stanza.arguments.back(), 32);
        const std::optional<SecretBytes> shared = x25519(scalar, share);
        if (!shared)
            failAsDamagedHeader();
        return openFileKey(curveWrappingKey(multiplied(tweak, *shared), share, point, ed25519Label), stanza);
    };
}

std::vector<X25519PrivateKey> findPrivateKeys(ByteView keyFile)
{
    QString text = decodeText(keyFile);
    const auto wipeText =
        qScopeGuard([&] { wipe(text.data(), static_cast<std::size_t>(text.size()) * sizeof(QChar)); });
    std::vector<X25519PrivateKey> keys;
    for (QStringView line : QStringView(text).tokenize(u'\n')) {
        while (!line.isEmpty() && (line.front().isSpace() || line.front() == u'>'))
            line = line.sliced(1);
        if (line.startsWith(u"AGE-SECRET-KEY-") || line.startsWith(u"AGE-PLUGIN-"))
            keys.push_back(parsePrivateKey(line.trimmed()));
    }
    return keys;
}

} // namespace coprime::age
