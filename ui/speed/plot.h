#pragma once

#include "ui/speed/chart.h"

#include <QWidget>

namespace coprime::ui {

/// A chart as groups of bars, with its title and legend.
class Plot : public QWidget {
public:
    /// The hint stands in for a chart without figures.
    explicit Plot(QString hint) : m_hint(std::move(hint)) {}

    void setChart(const Chart &chart);
    /// At twice the resolution of the screen.
    QImage toImage();

    QSize minimumSizeHint() const override { return {420, 17 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Each takes its room from the area.
    void paintHeading(QPainter &painter, QRectF &area) const;
    /// Returns the value at the top of the scale.
    double paintScale(QPainter &painter, QRectF &area) const;
    void paintGroup(QPainter &painter, const QRectF &area, const QString &group, double top) const;

    QString m_hint;
    Chart m_chart;
};

} // namespace coprime::ui
