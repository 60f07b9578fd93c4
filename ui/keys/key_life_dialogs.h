#pragma once

#include "store/person.h"

class QWidget;

namespace coprime::ui {

class Workspace;

/// Sets, changes or removes the passphrase of all of the user's keys.
void changePassphrase(Workspace &workspace, QWidget *parent);
void makeKeyCurrent(Workspace &workspace, QWidget *parent, const store::Person &key);
/// Says what will no longer open, and offers a backup first.
void deleteOwnKey(Workspace &workspace, QWidget *parent, const store::Person &key);

} // namespace coprime::ui
