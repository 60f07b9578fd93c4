#pragma once

class QWidget;

namespace coprime::ui {

void showAbout(QWidget *parent);

} // namespace coprime::ui
