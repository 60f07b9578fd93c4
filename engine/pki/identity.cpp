#include "pki/identity.h"

#include "io/message.h"

#include <QRegularExpression>

namespace coprime::pki {

Identity Identity::checked(const QString &name, const QString &email)
{
    return {checkedName(name), checkedEmail(email)};
}

QString Identity::checkedName(const QString &name)
{
    constexpr qsizetype longest = 64; // RFC 5280's ub-common-name
    QString tidy = name.trimmed().normalized(QString::NormalizationForm_C);
    if (tidy.isEmpty())
        fail(ErrorCode::Usage, Tr::tr("The name is empty."));
    // The joiners are part of ordinary spelling in Persian and the Indic scripts.
    if (const QString rest = QString(tidy).remove(u'\u200c').remove(u'\u200d'); visible(rest) != rest)
        fail(ErrorCode::Usage, Tr::tr("The name %1 holds a control character.").arg(inQuotes(tidy)));
    if (tidy.toUcs4().size() > longest)
        fail(ErrorCode::Usage, Tr::tr("The name is longer than the 64 characters that a certificate holds."));
    return tidy;
}

QString Identity::checkedEmail(const QString &email)
{
    static const QRegularExpression address(QRegularExpression::anchoredPattern(
        R"([\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\w-]{1,63}(\.[\w-]{1,63}){0,8})"));
    QString tidy = email.trimmed();
    if (!address.match(tidy).hasMatch())
        fail(ErrorCode::Usage,
             Tr::tr("%1 is not an email address that a certificate can hold.").arg(inQuotes(tidy)),
             Tr::tr("Write it like name@example.org, without accents or spaces."));
    return tidy;
}

QString Identity::text() const
{
    if (name.isEmpty() || email.isEmpty() || name == email)
        return visible(name.isEmpty() ? email : name);
    return visible(name + " <" + email + '>');
}

} // namespace coprime::pki
