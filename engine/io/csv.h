// Writing CSV, as in RFC 4180.
#pragma once

#include <QStringList>

namespace coprime {

/// Starts a file for spreadsheets, some of which take UTF-8 for another encoding without it.
constexpr QByteArrayView byteOrderMark = "\xef\xbb\xbf";

/// One row in UTF-8, with its line end.
QByteArray csvRow(const QStringList &cells);

/// Text from outside, with an apostrophe before whatever a spreadsheet would read as a formula, a number,
/// a date or a truth value.
QString asTextCell(const QString &text);

} // namespace coprime
