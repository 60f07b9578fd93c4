#pragma once

#include "jobs/context.h"

namespace coprime::ui {

class Dialog;
class Workspace;

struct Saving {
    QString title;
    Path suggestion;
    QString nextStep; ///< What to do with the file.
};

/// Asks where to save one small file, runs the job that writes it, and tells the outcome in the dialog.
void savePublicFile(Workspace &workspace, Dialog *dialog, const Saving &saving,
                    const std::function<void(const jobs::Destination &, jobs::Context &)> &save);

/// What the files about the user's key are called after.
QString ownName(const Workspace &workspace);

} // namespace coprime::ui
