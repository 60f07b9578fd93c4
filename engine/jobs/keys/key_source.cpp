#include "jobs/keys/key_source.h"

#include "age/password_recipient.h"
#include "age/reader.h"
#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "io/text.h"
#include "jobs/keys/backup_text.h"
#include "jobs/keys/paper.h"
#include "store/legacy_keys.h"
#include "store/people_file.h"

namespace coprime::jobs {
namespace {

[[noreturn]] void failNoBackup()
{
    fail(ErrorCode::WrongFormat, Tr::tr("This is an encrypted file, not a key or a backup."),
         Tr::tr("Decrypt it."));
}

KeySource openBackup(Source &encrypted, const pki::PasswordFinder &findPassword)
{
    constexpr std::size_t largestBackup = 1 << 30;
    age::Reader reader(encrypted);
    if (!reader.needsPassword())
        failNoBackup();
    std::optional<SecretBytes> fileKey;
    findPassword([&](ByteView password) {
        return (fileKey = reader.unlock(std::array{age::passwordIdentity(toSecret(password))})).has_value();
    });
    BlockSource &plain = reader.open(fileKey.value());
    if (!startsLikeBackup(plain.peek()))
        failNoBackup();
    const SecretBytes text = readUpTo(plain, largestBackup + 1);
    if (text.size() > largestBackup)
        fail(ErrorCode::OverLimit, Tr::tr("The backup is larger than the limit of 1 GiB."));
    KeySource source{pki::KeyFile::read(text), {}, KeySource::Kind::Backup, true};
    source.keys.unlock(findPassword);
    return source;
}

KeySource openContent(SecretBytes content, const Path &file, const std::vector<Path> &companions,
                      const pki::PasswordFinder &findPassword)
{
    KeySource source;
    if (store::legacyKindOf(content) != store::LegacyFile::None) {
        source.keys.legacyKeys.push_back(
            pki::StoredKey::from(store::readLegacyKey(content, file, companions).numbers()));
        return source;
    }
    const std::optional<std::string> paper = joinPaperParts(asText(pki::toUtf8(content)));
    source.kind = paper ? KeySource::Kind::Paper : KeySource::Kind::KeyFile;
    source.keys = pki::KeyFile::read(paper ? asBytes(*paper) : ByteView(content));
    // Anyone can write such blocks under their public key, and they would grant trust.
    source.keys.records.clear();
    source.hadPassword = source.keys.unlock(findPassword);
    source.content = std::move(content);
    return source;
}

} // namespace

KeySource openKeyFile(const Path &file, const std::vector<Path> &companions,
                      const pki::PasswordFinder &findPassword)
{
    InputFile input(file);
    PeekingSource start(input);
    const bool isAge = age::looksLikeAge(start.peek(age::sniffSize));
    SecretBytes content = isAge ? SecretBytes() : readUpTo(start, pki::largestKeyFile + 1);
    Result<KeySource> source = attempt([&] {
        if (content.size() > pki::largestKeyFile)
            fail(ErrorCode::OverLimit, Tr::tr("It is larger than the limit of 16 MiB for a key file."));
        return isAge ? openBackup(start, findPassword)
                     : openContent(std::move(content), file, companions, findPassword);
    });
    // A question about the password has named the file already.
    if (!source && !source.failedWith(ErrorCode::WrongPassphrase) && !source.failedWith(ErrorCode::Usage) &&
        !source.failedWith(ErrorCode::Cancelled))
        store::failInFile(file, source.error());
    return std::move(*source);
}

KeySource openPastedKeys(ByteView text, const pki::PasswordFinder &findPassword)
{
    if (asText(text).find(age::armorBegin) == std::string_view::npos)
        return openContent(toSecret(text), {}, {}, findPassword);
    const Bytes file = age::fromPastedArmor(decodeText(text));
    MemorySource source(file);
    return openBackup(source, findPassword);
}

} // namespace coprime::jobs
