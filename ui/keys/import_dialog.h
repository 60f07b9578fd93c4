#pragma once

#include "jobs/import_keys.h"

class QWidget;

namespace coprime::ui {

class Workspace;

using OnImported = std::function<void(const std::vector<jobs::Imported> &)>;

/// Shows what the files or the pasted text hold, asks what storing it needs, and only then stores it.
void reviewImport(Workspace &workspace, QWidget *parent, jobs::ImportRequest request,
                  const OnImported &imported);

/// Asks for a key that came as text, starting from the clipboard if that seems to hold one.
void pasteKey(Workspace &workspace, QWidget *parent, const OnImported &imported);

} // namespace coprime::ui
