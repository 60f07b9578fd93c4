#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace coprime::ui {

/// Text to read and copy, under a caption. It is hidden while it has none.
class TextView : public QWidget {
public:
    explicit TextView(const char *objectName);

    /// Control and direction-changing characters are made visible. Copy gives the text as it came.
    void showText(const QString &caption, const QString &text);
    void clear();
    void copy() const;
    /// For keys and armor.
    void useFixedFont();

private:
    QString m_text;
    QLabel *m_caption;
    QPlainTextEdit *m_box;
};

} // namespace coprime::ui
