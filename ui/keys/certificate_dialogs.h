// The certificate of the user's own key.
#pragma once

class QWidget;

namespace coprime::ui {

class Workspace;

/// A certificate that an authority issued is renewed by a request to it.
void renewCertificate(Workspace &workspace, QWidget *parent);
/// Saves a request for an authority to answer.
void requestCertificate(Workspace &workspace, QWidget *parent);

} // namespace coprime::ui
