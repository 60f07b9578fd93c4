#pragma once

#include "io/path.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Shows the user's authority and its members, or offers to create one. A request is shown at once.
void openAuthority(Workspace &workspace, QWidget *parent, const Path &request = {});

} // namespace coprime::ui
