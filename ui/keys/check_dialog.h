#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// Proves that the user's two key files belong together and are sound, and offers to mend the public one.
void checkKeyPair(Workspace &workspace, QWidget *parent);

/// The same for all keys and contacts, or for any key files that the user chooses.
void showHealthReport(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
