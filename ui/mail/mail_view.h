#pragma once

#include "jobs/mail/opened_mail.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Shows a mail that came from `file` in a dialog: its verdict, its text as plain text, its attachments to
/// save, and the keys that it offers. Locking closes it.
void showMail(Workspace &workspace, QWidget *parent, jobs::OpenedMail opened, const Path &file);

} // namespace coprime::ui
