#include "jobs/mail/sealed_file.h"

#include "age/reader.h"
#include "archive/zip.h"
#include "io/input_file.h"
#include "io/message.h"

namespace coprime::jobs {
namespace {

constexpr std::size_t zipSniffSize = 64 << 10;

std::optional<SealedFile> readSealed(const Path &path)
{
    InputFile file(path);
    PeekingSource source(file);
    const ByteView start = source.peek(zipSniffSize);
    if (looksLikeAesZip(start))
        return archive::listZip(path).size != 0 ? std::optional(SealedFile{path, {}, true}) : std::nullopt;
    if (!age::isPlainlyAge(start))
        return std::nullopt;
    const age::Reader reader(source);
    if (reader.isArmored()) {
        // It fails if words follow the armor. They would go out in the clear.
        InputFile again(path);
        PeekingSource text(again);
        for (age::ArmorReader armor(text); !armor.take().empty();) {
        }
    }
    return SealedFile{path, reader.needsPassword() ? std::nullopt : std::optional(reader.header())};
}

} // namespace

bool looksLikeAesZip(ByteView start)
{
    // The extra field 0x9901, of 7 bytes.
    constexpr std::string_view aesField("\x01\x99\x07\x00", 4);
    return archive::looksLikeZip(start) &&
           asText(start).substr(0, zipSniffSize).find(aesField) != std::string_view::npos;
}

std::optional<SealedFile> SealedFile::at(const Path &path)
{
    std::error_code ignored;
    if (isStandardStream(path) || !is_regular_file(path, ignored))
        return std::nullopt;
    const auto sealed = attempt([&] { return readSealed(path); });
    return sealed ? *sealed : std::nullopt;
}

QString SealedFile::checkReaders(const std::vector<MailRecipient> &recipients) const
{
    const QString name = inQuotes(path.filename());
    if (!header)
        return Tr::tr("%1 was attached as it is, and opens with its own password. Pass that on another way.")
            .arg(name);
    auto nameless = std::ranges::count(header->stanzas, age::kind::x25519, &age::Stanza::type);
    QString note;
    for (const MailRecipient &recipient : recipients) {
        const std::optional<std::string> label = age::labelOf(recipient.person->ageKey());
        const bool isNamed = label && std::ranges::any_of(header->stanzas, [&](const age::Stanza &stanza) {
                                 return age::labelOf(stanza) == label;
                             });
        if (label ? !isNamed : nameless-- == 0)
            fail(ErrorCode::Refused,
                 Tr::tr("%1 is already encrypted, but not for %2, so nothing was sent.")
                     .arg(name, recipient.mailbox.text()),
                 Tr::tr("Add them to the file's recipients, or attach the original."));
        if (!label)
            note =
                Tr::tr(
                    "%1 was attached as it is. A file does not name age keys, so only %2 can tell whether it is for them.")
                    .arg(name, recipient.mailbox.text());
    }
    return note;
}

} // namespace coprime::jobs
