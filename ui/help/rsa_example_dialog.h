#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// How RSA Works: takes a typed message through textbook RSA, with a small key that is thrown away.
void openRsaExample(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
