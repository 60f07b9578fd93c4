#pragma once

#include "ui/widgets/controls.h"

namespace coprime::ui {

class QrCodeView;
class Workspace;

/// The user's current key, and what they can do with it.
class OwnKeyCard : public QWidget {
public:
    explicit OwnKeyCard(Workspace &workspace);

private:
    QLayout *makeButtons();
    void showKey();

    Workspace &m_workspace;
    QLabel *m_name;
    QLabel *m_facts;
    QLabel *m_fingerprint;
    QrCodeView *m_code;
};

} // namespace coprime::ui
