#include "jobs/keys/legacy_file.h"

#include "bignum/text.h"
#include "io/message.h"
#include "io/text.h"

#include <QRegularExpression>

namespace coprime::jobs {
namespace {

constexpr std::size_t largestLegacyCiphertext = 16 << 20;

/// Nothing unless it decrypts to codes under 256. A number cannot keep the zeros at its start.
std::optional<SecretBytes> decryptLegacyLine(const std::string &line, const rsa::PrivateKey &key)
{
    const rsa::Natural &n = key.publicKey().modulus();
    // Each decimal digit holds more than three bits.
    const auto number =
        line.size() > key.publicKey().bits() / 3 ? std::nullopt : bignum::parseDecimalVarTime(line);
    if (!number || !isLess(*number, n).declassify())
        return std::nullopt;
    std::string digits = bignum::toDecimalVarTime(key.apply(number->resized(n.size()), 1));
    SecretBytes text;
    unsigned code = 0;
    bool isValid = true;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        code = 10 * code + static_cast<unsigned>(digits[index] - '0');
        if ((digits.size() - index) % 3 == 1) {
            isValid = isValid && code < 256;
            text.push_back(static_cast<std::uint8_t>(std::exchange(code, 0)));
        }
    }
    wipe(digits.data(), digits.size());
    return isValid ? std::optional(std::move(text)) : std::nullopt;
}

std::vector<std::string> legacyLinesOf(Source &encrypted)
{
    const SecretBytes content = readUpTo(encrypted, largestLegacyCiphertext + 1);
    if (content.size() > largestLegacyCiphertext)
        fail(ErrorCode::OverLimit,
             Tr::tr("It looks like a file of the 2003 RSA tool, but is over the limit of 16 MiB for those."));
    std::vector<std::string> lines;
    for (const QString &line : decodeText(content).simplified().split(' '))
        lines.push_back(line.toStdString());
    return lines;
}

} // namespace

bool looksLikeLegacyFile(ByteView start)
{
    static const QRegularExpression longNumber(R"(^\s*[0-9]{100})");
    // The first test spares age files the cost of the second.
    return !asText(start).starts_with("age-") && longNumber.match(decodeText(start)).hasMatch();
}

SecretBytes decryptLegacyFile(Source &encrypted, const std::vector<rsa::PrivateKey> &keys, Progress &progress)
{
    const std::vector<std::string> lines = legacyLinesOf(encrypted);
    for (const rsa::PrivateKey &key : keys) {
        if (!decryptLegacyLine(lines.front(), key) && !decryptLegacyLine(lines.back(), key))
            continue;
        std::vector<std::optional<SecretBytes>> blocks(lines.size());
        parallelFor(lines.size(), coreCount(), [&](std::size_t index) {
            progress.throwIfCancelled();
            blocks[index] = decryptLegacyLine(lines[index], key);
        });
        SecretBytes text;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            if (!blocks[index])
                fail(ErrorCode::Damaged,
                     Tr::tr("The file is damaged: its number %1 does not decrypt to characters.")
                         .arg(index + 1),
                     Tr::tr("Get a whole, unchanged copy."));
            append(text, *blocks[index]);
        }
        return text;
    }
    fail(ErrorCode::NoMatchingKey,
         keys.empty() ? Tr::tr("This is a file of the 2003 RSA tool, and you have no key of that tool.")
                      : Tr::tr("This file of the 2003 RSA tool is for another key, or is damaged."),
         Tr::tr("Import the .rsaprivate and .rsapublic that it was made for."));
}

QString legacyFileWarning()
{
    return Tr::tr(
        "It is a file of the 2003 RSA tool, and so not protected against changes: anyone could have altered it.");
}

} // namespace coprime::jobs
