#pragma once

#include "jobs/import_keys.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Their key and standing, and a way to withdraw a confirmation.
void showContact(Workspace &workspace, QWidget *parent, const store::Person &person);
void renameContact(Workspace &workspace, QWidget *parent, const store::Person &person);
/// With no name, it makes a new group.
void editGroup(Workspace &workspace, QWidget *parent, const QString &name);
/// Imports a key that came as text.
void pasteKey(Workspace &workspace, QWidget *parent,
              const std::function<void(const std::vector<jobs::Imported> &)> &imported);

} // namespace coprime::ui
