#include "age/password_recipient.h"

#include "age/encoding.h"
#include "base/parallel.h"
#include "base/random.h"
#include "io/message.h"

#include <QSemaphore>

#include <algorithm>
#include <charconv>
#include <mutex>

namespace coprime::age {
namespace {

constexpr std::size_t saltSize = 16;

struct PasswordWork {
    Bytes salt;
    unsigned factor = 0;
};

PasswordWork workOf(const Stanza &stanza)
{
    checkSealedStanza(stanza, 2);
    PasswordWork work{decodeArgument(stanza.arguments[0], saltSize)};
    const std::string &digits = stanza.arguments[1];
    std::from_chars(digits.data(), digits.data() + digits.size(), work.factor);
    if (work.factor == 0 || std::to_string(work.factor) != digits)
        failAsDamagedHeader();
    if (work.factor > mostWorkFactor)
        fail(
            ErrorCode::OverLimit,
            Tr::tr(
                "Checking this file’s password would take too long: its work factor is %1, and the limit is %2.")
                .arg(work.factor)
                .arg(mostWorkFactor));
    return work;
}

SecretBytes passwordWrappingKey(ByteView password, const PasswordWork &work)
{
    // Each takes 256 MiB, so a batch runs only a few at once. Costlier ones, of up to 4 GiB, go in turn.
    static QSemaphore places(static_cast<int>(std::min(coreCount(), 4U)));
    places.acquire();
    const QSemaphoreReleaser place(places);
    static std::mutex costly;
    std::unique_lock turn(costly, std::defer_lock);
    if (work.factor > defaultWorkFactor)
        turn.lock();
    Bytes salt = toBytes(asBytes("age-encryption.org/v1/scrypt"));
    append(salt, work.salt);
    return scrypt(password, salt, work.factor);
}

} // namespace

Recipient passwordRecipient(SecretBytes password, unsigned workFactor)
{
    if (password.empty())
        fail(ErrorCode::Usage, Tr::tr("The password is empty."));
    return [password = std::move(password), workFactor](ByteView fileKey) {
        const PasswordWork work{toBytes(randomBytes(saltSize)), workFactor};
        return Stanza{std::string(kind::password),
                      {toBase64(work.salt), std::to_string(work.factor)},
                      sealFileKey(passwordWrappingKey(password, work), fileKey)};
    };
}

Identity passwordIdentity(SecretBytes password)
{
    return [password = std::move(password)](const Stanza &stanza) -> std::optional<SecretBytes> {
        if (stanza.type != kind::password)
            return std::nullopt;
        return openFileKey(passwordWrappingKey(password, workOf(stanza)), stanza);
    };
}

bool needsPassword(const Header &header)
{
    if (std::ranges::none_of(header.stanzas,
                             [](const Stanza &stanza) { return stanza.type == kind::password; }))
        return false;
    if (header.stanzas.size() != 1)
        failAsDamagedHeader();
    workOf(header.stanzas.front());
    return true;
}

} // namespace coprime::age
