#pragma once

#include "jobs/create_key.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Who you are, a passphrase, the search for the key, and its fingerprint.
void openKeyWizard(Workspace &workspace, QWidget *parent, jobs::OldKeys oldKeys);

} // namespace coprime::ui
