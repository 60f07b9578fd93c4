#pragma once

class QWidget;

namespace coprime::ui {

/// Shows the pages of docs/, which are built into the program, in a window beside the parent's.
void showManual(QWidget *parent);

} // namespace coprime::ui
