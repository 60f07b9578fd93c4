#pragma once

#include <QStringList>

#include <vector>

namespace coprime::jobs {

/// Just enough PDF for a paper backup, without Qt Gui, which would slow the console's start.
/// Lengths are in points from the lower left corner of an A4 page. Text is Latin-1, in the standard fonts.
class PdfWriter {
public:
    enum class Font { Plain, Bold, Fixed };

    static constexpr double lineSpacing = 1.35;

    void newPage() { m_pages.emplace_back(); }
    /// Returns the height of the last line's base.
    double addLines(const QStringList &lines, Font font, double size, double left, double top);
    void addQrCode(const QByteArray &text, double left, double top, double moduleSize);

    QByteArray finish() const;

private:
    std::vector<QByteArray> m_pages;
};

} // namespace coprime::jobs
