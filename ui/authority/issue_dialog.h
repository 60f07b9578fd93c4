#pragma once

#include "jobs/authority.h"
#include "ui/widgets/file_dialogs.h"

namespace coprime::ui {

class Workspace;

/// Shows who asks for a certificate, and issues it once the user has compared fingerprints with them.
void answerRequest(Workspace &workspace, QWidget *parent, const jobs::Applicant &applicant,
                   const Path &requestFile, const OnPath &saved);

} // namespace coprime::ui
