#pragma once

#include <QStringList>

namespace coprime {

/// Such as "de" and "zh_CN". English, the source's language, is "en".
QStringList languageCodes();

/// The translation that fits the code, or the system's locale if the code is empty; else "en".
QString languageFor(const QString &code);

/// Translates every later message, Qt's own too. Needs a QCoreApplication. Call it once, before any job.
void useLanguage(const QString &code);

} // namespace coprime
