#include "target.h"

#include "age/curve_recipient.h"
#include "age/encoding.h"
#include "age/password_recipient.h"
#include "age/reader.h"
#include "io/text.h"

#include <algorithm>

namespace coprime::fuzz {
namespace {

/// The one that `make-seeds` encrypts to.
const age::Identity &seedIdentity()
{
    static const SecretBytes scalar(32, 0x42);
    static const age::Identity identity = age::x25519Identity({scalar, {age::x25519PublicKey(scalar)}});
    return identity;
}

bool ageHeader(ByteView input)
{
    return accepts([&] {
        MemorySource source(input);
        PeekingSource peeking(source);
        const age::Header header = age::readHeader(peeking);
        const std::string rewritten = age::toText(header).append(asText(readUpTo(peeking, input.size())));
        require(rewritten == asText(input), "A header has one spelling, and nothing after it is used up.");
        age::needsPassword(header);
        for (const age::Stanza &stanza : header.stanzas) {
            age::labelOf(stanza);
            if (const std::optional<SecretBytes> fileKey = seedIdentity()(stanza))
                age::isAuthentic(header, *fileKey);
        }
    });
}

void readStrictArmor(ByteView input)
{
    MemorySource source(input);
    PeekingSource peeking(source);
    age::ArmorReader reader(peeking);
    const SecretBytes content = readUpTo(reader, input.size());

    MemorySink rewritten;
    age::ArmorWriter writer(rewritten);
    writer.write(content);
    writer.finish();
    const auto trimmed = [](ByteView text) {
        return QByteArrayView(text).toByteArray().replace("\r\n", "\n").trimmed();
    };
    require(trimmed(rewritten.bytes()) == trimmed(input), "Strict armor has one spelling.");
    Bytes pasted;
    accepts([&] { pasted = age::fromPastedArmor(decodeText(input)); });
    require(std::ranges::equal(pasted, content), "Armor means the same when it is pasted.");
}

bool ageArmor(ByteView input)
{
    accepts([&] { readStrictArmor(input); });
    accepts([&] {
        MemorySource source(input);
        age::Reader reader(source);
        require(age::looksLikeAge(input), "What opens is recognised.");
        if (const std::optional<SecretBytes> fileKey = reader.unlock({&seedIdentity(), 1}))
            readUpTo(reader.open(*fileKey, 1), input.size());
    });
    return accepts([&] { age::fromPastedArmor(decodeText(input)); });
}

bool bech32(ByteView input)
{
    // A fuzzer cannot guess a checksum, so the input is also encoded, which gives it a right one.
    const std::string encoded = age::toBech32("age", input);
    require(age::fromBech32("age", encoded) == toSecret(input), "What is encoded decodes.");
    accepts([&] { age::parsePublicKey(encoded); });

    const std::string_view text = asText(input);
    if (const std::optional<SecretBytes> bytes = age::fromBech32("age", text))
        require(QByteArrayView(age::toBech32("age", *bytes)).compare(text, Qt::CaseInsensitive) == 0,
                "Bech32 has one spelling, but for its case.");
    bool hasPrivateKey = false;
    accepts([&] { hasPrivateKey = !age::findPrivateKeys(input).empty(); });
    return accepts([&] { age::parsePublicKey(text); }) || hasPrivateKey;
}

FUZZ_TARGET("age_header", ageHeader)
FUZZ_TARGET("age_armor", ageArmor)
FUZZ_TARGET("bech32", bech32)

} // namespace
} // namespace coprime::fuzz
