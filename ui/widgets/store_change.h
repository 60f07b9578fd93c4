#pragma once

#include "ui/job.h"

namespace coprime::ui {

class Dialog;
class Workspace;

/// For a dialog's button: runs a job that changes the store. On success the dialog is accepted and
/// the keys are read again; a failure is shown in it.
Job *changeStore(Workspace &workspace, Dialog *dialog, Job::Work change);

} // namespace coprime::ui
