#include "ui/widgets/verdict_view.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/fingerprint_dialog.h"

#include <QFormLayout>

namespace coprime::ui {
namespace {

void showVerdictDetails(QWidget *parent, const jobs::Verdict &verdict)
{
    auto *dialog = new Dialog(parent, "verdictDetails", Tr::tr("Signature Details"));
    QFormLayout *facts = form({});
    for (const auto &[name, value] : verdict.details()) {
        QLabel *caption = mutedLabel(name);
        caption->setWordWrap(false);
        QLabel *shown = label(value);
        shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
        facts->addRow(caption, shown);
    }
    facts->setHorizontalSpacing(largeGap);
    dialog->body()->addWidget(heading(verdict.headline()));
    dialog->body()->addLayout(facts);
    dialog->setWidth(80);
    dialog->open();
}

} // namespace

VerdictView::VerdictView(Workspace &workspace, const char *objectName)
    : Notice(objectName), m_workspace(workspace)
{
}

void VerdictView::showVerdict(const jobs::Verdict &verdict, const QStringList &more)
{
    showMessage(toneOf(verdict), verdict.headline(), verdict.explanation() + more);
    if (verdict.offersConfirming()) {
        offer("compareSigner", Tr::tr("Compare Fingerprints…"), [this, signer = *verdict.signer()] {
            compareFingerprints(m_workspace, this, signer,
                                [this](const store::Person &confirmed) { emit signerConfirmed(confirmed); });
        });
    }
    if (verdict.signer())
        offer("details", Tr::tr("Details…"), [this, verdict] { showVerdictDetails(this, verdict); });
}

QString briefly(const jobs::Verdict &verdict)
{
    if (const store::Person *signer = verdict.signer();
        signer && verdict.level() != jobs::Verdict::Level::Good)
        return verdict.isWeak && isVouchedFor(signer->standing.trust)
                   ? Tr::tr("weak signature")
                   : Tr::tr("signer %1").arg(describeStanding(signer->standing));
    if (verdict.content == jobs::Verdict::Content::Intact)
        return Tr::tr("signed, unchanged");
    return verdict.content == jobs::Verdict::Content::Altered ? Tr::tr("altered") : Tr::tr("not signed");
}

Tone toneOf(const jobs::Verdict &verdict)
{
    switch (verdict.level()) {
    case jobs::Verdict::Level::Good:
        return Tone::Good;
    case jobs::Verdict::Level::Caution:
        return Tone::Caution;
    case jobs::Verdict::Level::Bad:
        return Tone::Bad;
    case jobs::Verdict::Level::None:
        break;
    }
    return Tone::Neutral;
}

} // namespace coprime::ui
