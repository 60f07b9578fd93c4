#include "io/message.h"

#include <QList>

namespace coprime {
namespace {

bool isHidden(char32_t character)
{
    switch (QChar::category(character)) {
    case QChar::Other_Control:
    case QChar::Other_Format:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
        return true;
    default:
        return false;
    }
}

} // namespace

void fail(ErrorCode code, const QString &problem, const QString &hint)
{
    throw Error(code, problem.toStdString(), hint.toStdString());
}

QString visible(const QString &text)
{
    QString shown;
    shown.reserve(text.size());
    for (const char32_t character : text.toUcs4()) {
        if (isHidden(character))
            shown += QString::asprintf("<U+%04X>", static_cast<unsigned>(character));
        else
            shown += QChar::fromUcs4(character);
    }
    return shown;
}

QString inQuotes(const QString &text)
{
    return Tr::tr("“%1”").arg(visible(text));
}

QString inQuotes(const Path &path)
{
    return inQuotes(toQString(path));
}

QString toQString(const Path &path)
{
    return QString::fromStdString(path.native());
}

Path toPath(const QString &text)
{
    return text.toStdString();
}

QString describe(const Error &error)
{
    return QString::fromStdString(error.hint().empty() ? error.problem()
                                                       : error.problem() + ' ' + error.hint());
}

} // namespace coprime
