#pragma once

#include "ui/widgets/drop_area.h"

namespace coprime::ui {

/// A page of the main window.
class Tab : public QWidget {
public:
    /// Files that the window has found to belong here.
    virtual void take(Inputs inputs) = 0;
    /// Whether ordinary files that are dropped while this tab shows stay here. If not, they go to Encrypt.
    virtual bool keepsOrdinaryFiles() const { return false; }
};

} // namespace coprime::ui
