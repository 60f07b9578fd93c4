#include "translations/language.h"

#include "base/translate.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace coprime {

QStringList languageCodes()
{
    return QString("en " COPRIME_LANGUAGES).split(' ');
}

QString languageFor(const QString &code)
{
    for (const QString &name : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code)) {
        const QLocale wanted(name);
        for (const QString &known : languageCodes()) {
            if (const QLocale locale(known);
                locale.language() == wanted.language() && locale.script() == wanted.script())
                return known;
        }
    }
    return "en";
}

void useLanguage(const QString &code)
{
    const QString language = languageFor(code);
    for (const QString &file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/i18n/coprime_")}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file + language))
            QCoreApplication::installTranslator(translator);
    }
    setTranslator([](const char *context, const char *text) {
        return QCoreApplication::translate(context, text).toStdString();
    });
}

} // namespace coprime
