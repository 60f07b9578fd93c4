#pragma once

#include <QImage>
#include <QWidget>

namespace coprime::ui {

/// One pixel a module, with the quiet border. Null if the text is too long for a QR code.
QImage qrCodeOf(const QByteArray &text);

/// Always black on white, which is what scanners expect.
class QrCodeView : public QWidget {
public:
    QrCodeView();

    void setText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_code;
};

} // namespace coprime::ui
