#include "mail/heading.h"

#include "base/result.h"
#include "io/message.h"

#include <QRegularExpression>
#include <QUrl>

namespace coprime::mail {

QString checkedAddress(const QString &address)
{
    const QString tidy = address.trimmed();
    const QString local = tidy.section('@', 0, 0);
    const auto ascii = attempt([&] {
        return pki::Identity::checkedEmail(local + '@' +
                                           QString::fromLatin1(QUrl::toAce(tidy.section('@', 1))));
    });
    if (!ascii || local.split('.').contains(QString()))
        fail(ErrorCode::Usage, Tr::tr("%1 is not one email address.").arg(inQuotes(tidy)),
             Tr::tr("Write it like name@example.org, with no accents or spaces before the @."));
    return *ascii;
}

std::optional<Mailbox> readMailbox(const QString &text)
{
    static const QRegularExpression named(R"re(\A\s*"?([^<>@]*?)"?\s*<([^<>]+)>\s*\z)re");
    const QRegularExpressionMatch match = named.match(text);
    const auto address = attempt([&] { return checkedAddress(match.hasMatch() ? match.captured(2) : text); });
    return address ? std::optional(Mailbox{match.captured(1), *address}) : std::nullopt;
}

QString namesOf(const Mailboxes &mailboxes)
{
    QStringList names;
    for (const Mailbox &mailbox : mailboxes)
        names << mailbox.text();
    return names.join("; ");
}

QString onOneLine(QString text)
{
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    return text.replace(breaks, " ").trimmed();
}

QString safeFileName(const QString &name)
{
    // Leaves room for a suffix in the 255 bytes that file systems allow.
    constexpr qsizetype longest = 240;
    constexpr qsizetype keptEnd = 16;
    static const QRegularExpression separator(R"([/\\])");
    static const QRegularExpression hidden(R"([\p{Cc}\p{Zl}\p{Zp}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    QString safe = name.mid(name.lastIndexOf(separator) + 1).replace(hidden, "_");
    if (safe.toUtf8().size() > longest) {
        QList<uint> characters = safe.toUcs4();
        characters =
            characters.mid(0, std::min(longest, characters.size() - keptEnd)) + characters.last(keptEnd);
        do {
            characters.removeAt(characters.size() - keptEnd - 1);
            safe = QString::fromUcs4(reinterpret_cast<const char32_t *>(characters.constData()),
                                     characters.size());
        } while (safe.toUtf8().size() > longest);
    }
    return safe == "." || safe == ".." ? QString() : safe;
}

} // namespace coprime::mail
