#pragma once

#include <QWidget>

class QComboBox;

namespace coprime::ui {

/// The size of a new key, folded away under Advanced.
class KeySizeChooser : public QWidget {
public:
    KeySizeChooser();

    unsigned bits() const;

private:
    QComboBox *m_sizes;
};

} // namespace coprime::ui
