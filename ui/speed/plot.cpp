#include "ui/speed/plot.h"

#include "io/message.h"
#include "ui/widgets/look.h"

#include <QPainter>

#include <cmath>

namespace coprime::ui {
namespace {

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
QColor seriesColor(qsizetype series)
{
    constexpr std::array<QRgb, 7> colors{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                         0x56b4e9, 0xd55e00, 0xf0e442};
    return {colors.at(static_cast<std::size_t>(series) % colors.size())};
}

/// 1, 2 or 5 times a power of ten, such that at most five steps reach the value.
double scaleStepFor(double highest)
{
    const double power = std::pow(10, std::floor(std::log10(highest / 5)));
    for (const double factor : {1, 2, 5}) {
        if (5 * factor * power >= highest)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

void Plot::setChart(const Chart &chart)
{
    m_chart = chart;
    setAccessibleDescription(chart.title);
    update();
}

QImage Plot::toImage()
{
    QImage image(2 * size(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    render(&image);
    return image;
}

void Plot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor ground = palette().color(QPalette::Base);
    paintPanel(painter, rect(), ground, blend(ground, palette().color(QPalette::Text), 0.2F));
    QRectF area = rect().adjusted(14, 10, -14, -8);
    painter.setPen(mutedColor(palette()));
    if (m_chart.highest() <= 0) {
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, m_chart.axis);
    area.setBottom(area.bottom() - 2.3 * fontMetrics().height());
    paintHeading(painter, area);
    const double top = paintScale(painter, area);
    area.setWidth(area.width() / static_cast<double>(m_chart.groups.size()));
    for (const QString &group : m_chart.groups) {
        paintGroup(painter, area, group, top);
        area.translate(area.width(), 0);
    }
}

void Plot::paintHeading(QPainter &painter, QRectF &area) const
{
    const double line = fontMetrics().height();
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop, Tr::tr("%1 (%2)").arg(m_chart.title, m_chart.unit));
    painter.setFont(font());

    QPointF at(area.left(), area.top() + 1.3 * line);
    for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
        const double width = line + fontMetrics().horizontalAdvance(m_chart.series[series]);
        if (at.x() + width > area.right())
            at = {area.left(), at.y() + line};
        painter.fillRect(QRectF(at.x(), at.y() + 0.2 * line, 0.65 * line, 0.65 * line), seriesColor(series));
        painter.drawText(at + QPointF(line, fontMetrics().ascent()), m_chart.series[series]);
        at.rx() += width + line;
    }
    area.setTop(at.y() + 2.2 * line);
}

double Plot::paintScale(QPainter &painter, QRectF &area) const
{
    const double step = scaleStepFor(m_chart.highest());
    const int steps = static_cast<int>(std::ceil(m_chart.highest() / step));
    const auto textAt = [&](int index) {
        return QLocale().toString(index * step, 'f',
                                  std::max(0, -static_cast<int>(std::floor(std::log10(step)))));
    };
    const double left = area.left();
    area.setLeft(left + fontMetrics().horizontalAdvance(textAt(steps)) + 8);
    for (int index = 0; index <= steps; ++index) {
        const double y = std::round(area.bottom() - area.height() * index / steps);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1),
                         blend(palette().color(QPalette::Base), palette().color(QPalette::Text),
                               index == 0 ? 0.5F : 0.12F));
        painter.setPen(mutedColor(palette()));
        painter.drawText(QRectF(left - 8, y - 50, area.left() - left, 100), Qt::AlignRight | Qt::AlignVCenter,
                         textAt(index));
    }
    return steps * step;
}

void Plot::paintGroup(QPainter &painter, const QRectF &area, const QString &group, double top) const
{
    const double line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(area.left(), area.bottom() + 4, area.width(), line), Qt::AlignCenter, group);
    const auto count = static_cast<double>(m_chart.series.size());
    const double width = std::min(0.85 * area.width() / count, 4 * line);
    for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
        const double left = area.center().x() + width * (static_cast<double>(series) - count / 2);
        const std::optional<double> value = m_chart.valueAt(group, m_chart.series[series]);
        if (!value)
            continue;
        const double height = std::max(1.0, area.height() * *value / top);
        painter.fillRect(QRectF(left + 1, area.bottom() - height, width - 2, height).toRect(),
                         seriesColor(series));
        if (fontMetrics().horizontalAdvance(figureText(*value)) < width)
            painter.drawText(QRectF(left, area.bottom() - height - line, width, line), Qt::AlignCenter,
                             figureText(*value));
    }
}

} // namespace coprime::ui
