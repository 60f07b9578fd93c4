#pragma once

#include "jobs/verdict.h"
#include "ui/widgets/notice.h"

namespace coprime::ui {

class Workspace;

/// A notice that can also say what a signature means, and offer the next step.
class VerdictView : public Notice {
    Q_OBJECT
public:
    VerdictView(Workspace &workspace, const char *objectName);

    /// `more` follows the verdict's own explanation.
    void showVerdict(const jobs::Verdict &verdict, const QStringList &more = {});

signals:
    /// The user has compared fingerprints, so verdicts that name this signer are out of date.
    /// It comes with the standing that they have now.
    void signerConfirmed(const store::Person &signer);

private:
    Workspace &m_workspace;
};

Tone toneOf(const jobs::Verdict &verdict);
/// A few words for a row of a list.
QString briefly(const jobs::Verdict &verdict);

} // namespace coprime::ui
