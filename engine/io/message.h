#pragma once

#include "base/error.h"
#include "io/path.h"

#include <QCoreApplication>
#include <QString>

namespace coprime {

/// The translation context of the engine's and the console's messages: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

[[noreturn]] void fail(ErrorCode code, const QString &problem, const QString &hint = {});

/// Text from outside, fit to show on one line: control, invisible and direction-changing
/// characters become their code, as in <U+202E>.
QString visible(const QString &text);

/// Outside text or a path, made visible and put in quotation marks, for use in a message.
QString inQuotes(const QString &text);
QString inQuotes(const Path &path);

QString toQString(const Path &path);
Path toPath(const QString &text);

/// The problem and then the hint.
QString describe(const Error &error);

} // namespace coprime
