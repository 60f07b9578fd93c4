#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

void openSpeedTest(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
