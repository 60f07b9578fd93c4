#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace coprime::jobs {
struct Measurement;
struct StudyRow;
struct Throughput;
} // namespace coprime::jobs

namespace coprime::ui {

/// One measured value, and its place in a chart.
struct Figure {
    QString chart;
    QString unit;
    QString axis; ///< What the groups are.
    QString group;
    QString series;
    double value;
};
using Figures = std::vector<Figure>;

Figures figuresOf(const jobs::Measurement &measurement);
Figures figuresOf(const jobs::Throughput &throughput);
Figures figuresOf(const jobs::StudyRow &row);

/// Groups and series stand in the order of their first figure.
struct Chart {
    QString title;
    QString unit;
    QString axis;
    QStringList groups{};
    QStringList series{};
    std::map<std::pair<QString, QString>, double> values{};

    /// Replaces an earlier one in the same place.
    void add(const Figure &figure);
    std::optional<double> valueAt(const QString &group, const QString &oneSeries) const;
    double highest() const;
};

/// To three digits, or to the whole number.
QString figureText(double value);

/// A row for each figure.
QByteArray toCsv(const std::vector<Chart> &charts);

} // namespace coprime::ui
