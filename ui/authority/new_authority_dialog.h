#pragma once

#include "ui/widgets/controls.h"

namespace coprime::ui {

class Workspace;

void createAuthority(Workspace &workspace, QWidget *parent, const Action &created);

} // namespace coprime::ui
