#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// Who is always among the recipients, and which arithmetic is used.
void openSettings(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
