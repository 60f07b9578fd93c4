#pragma once

#include "base/secret.h"
#include "io/path.h"

#include <QStringList>

#include <functional>

namespace coprime::cluster {

struct Column {
    QStringList names; ///< In lower case and letters only, as headings are compared. The first is shown.
    bool isRequired = true;
};

struct TableRow {
    std::size_t number = 0;         ///< As a spreadsheet counts.
    std::vector<SecretBytes> cells; ///< In UTF-8, one for each column that was asked for.

    QString text(std::size_t column) const { return QString::fromUtf8(QByteArrayView(cells.at(column))); }
};

/// Reads a CSV file as spreadsheets save it: with commas, semicolons or tabs, a title above the headings,
/// and columns in any order. It calls `take` for each row that is not empty, and then fails, naming
/// the rows, if it threw for any.
void readTable(const Path &file, const std::vector<Column> &columns,
               const std::function<void(const TableRow &)> &take);

} // namespace coprime::cluster
