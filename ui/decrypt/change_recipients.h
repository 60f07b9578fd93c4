#pragma once

#include "ui/widgets/drop_area.h"

namespace coprime::ui {

class Workspace;

/// Opens the dialog that gives encrypted files, or all of those in a folder, other readers.
void changeRecipients(Workspace &workspace, QWidget *parent, Inputs inputs = {},
                      std::vector<Path> keyFiles = {});

} // namespace coprime::ui
