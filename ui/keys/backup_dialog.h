#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// Saves the user's private keys under a password: as a backup file, on paper, or for a mail program.
void backUp(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
