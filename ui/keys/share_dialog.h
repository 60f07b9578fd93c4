#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// Saves or copies the public part of the user's key. It has no way to the private part.
void shareKey(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
