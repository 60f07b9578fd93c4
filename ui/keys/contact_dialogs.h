#pragma once

#include "store/person.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Their key and standing, and a way to withdraw a confirmation.
void showContact(Workspace &workspace, QWidget *parent, const store::Person &person);
void renameContact(Workspace &workspace, QWidget *parent, const store::Person &person);
/// With no name, it makes a new group.
void editGroup(Workspace &workspace, QWidget *parent, const QString &name);

} // namespace coprime::ui
