#include "io/csv.h"

#include "io/message.h"

#include <QRegularExpression>

namespace coprime {

QByteArray csvRow(const QStringList &cells)
{
    QStringList fields;
    for (QString cell : cells) {
        const bool needsQuotes = std::ranges::any_of(
            std::as_const(cell), [](QChar c) { return QStringView(u",;\"\r\n").contains(c); });
        fields << (needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell);
    }
    return fields.join(',').toUtf8() + '\n';
}

QString asTextCell(const QString &text)
{
    // Where a semicolon separates cells, one may start after it whatever the quotation marks say.
    static const QRegularExpression formula(R"((^|;)(?=[\s"]*[-=+@]))");
    static const QRegularExpression value(
        R"(^(?:'.*|true|false|(?=.*\d)(?:[\W\de]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)*+)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    QString cell = visible(text);
    if (value.match(cell).hasMatch())
        cell.prepend('\'');
    return cell.replace(formula, "\\1'");
}

} // namespace coprime
