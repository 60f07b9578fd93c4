#pragma once

#include "ui/widgets/controls.h"

namespace coprime::ui {

/// Where outputs go: beside their inputs, or into a folder of the user's choice.
class DestinationChooser : public QWidget {
public:
    DestinationChooser();

    /// Empty for beside each input.
    const Path &folder() const { return m_folder; }
    void setFolder(const Path &folder);

private:
    Path m_folder;
    QLabel *m_text;
    QPushButton *m_reset;
};

} // namespace coprime::ui
