#pragma once

#include "store/person.h"

class QWidget;

namespace coprime::ui {

class Dialog;
class Workspace;

/// Asks the user to compare fingerprints with this person or authority.
/// `confirmed` gets them with their new standing.
void compareFingerprints(Workspace &workspace, QWidget *parent, const store::Person &person,
                         const std::function<void(const store::Person &)> &confirmed = {});

/// Adds the box that must be ticked before the dialog's primary button works.
void requireComparison(Dialog *dialog);

/// A name, what kind of key it has, and the fingerprint as text and as a QR code.
QWidget *personCard(const store::Person &person);

} // namespace coprime::ui
