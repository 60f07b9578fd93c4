#include "ui/keys/own_key_card.h"

#include "ui/keys/backup_dialog.h"
#include "ui/keys/certificate_dialogs.h"
#include "ui/keys/check_dialog.h"
#include "ui/keys/key_life_dialogs.h"
#include "ui/keys/key_wizard.h"
#include "ui/keys/share_dialog.h"
#include "ui/widgets/people.h"
#include "ui/widgets/qr_code.h"
#include "ui/workspace.h"

#include <QMenu>

namespace coprime::ui {

OwnKeyCard::OwnKeyCard(Workspace &workspace)
    : m_workspace(workspace), m_name(heading({}, "ownName", 1.4)), m_facts(mutedLabel({}, "ownFacts")),
      m_fingerprint(fingerprintLabel()), m_code(new QrCodeView)
{
    setObjectName("ownKey");
    QBoxLayout *words =
        column({m_name, m_facts, stretch, mutedLabel(Tr::tr("Fingerprint")), m_fingerprint}, 4);
    setLayout(column({card(column({row({{words, 1}, m_code}, largeGap), makeButtons()}, 12))}));
    connect(&workspace, &Workspace::keysChanged, this, &OwnKeyCard::showKey);
}

QLayout *OwnKeyCard::makeButtons()
{
    QPushButton *certificate = menuButton("certificate", Tr::tr("&More"));
    addEntry(certificate->menu(), "renew", Tr::tr("&Renew the Certificate…"),
             [this] { renewCertificate(m_workspace, this); });
    addEntry(certificate->menu(), "request", Tr::tr("&Ask an Authority to Certify My Key…"),
             [this] { requestCertificate(m_workspace, this); });
    addEntry(certificate->menu(), "deleteOwnKey", Tr::tr("&Delete This Key…"),
             [this] { deleteOwnKey(m_workspace, this, *m_workspace.keys().current()); });
    return row(
        {primaryButton("share", Tr::tr("&Share My Key…"), [this] { shareKey(m_workspace, this); }),
         button("checkKeyPair", Tr::tr("&Check Key Pair"), [this] { checkKeyPair(m_workspace, this); }),
         button("backUp", Tr::tr("&Back Up…"), [this] { backUp(m_workspace, this); }),
         button("changePassphrase", Tr::tr("Change Passphrase…"),
                [this] { changePassphrase(m_workspace, this); }),
         certificate, stretch, button("newKey", Tr::tr("&New Key…"), [this] {
             openKeyWizard(m_workspace, this, jobs::OldKeys::Retire);
         })});
}

void OwnKeyCard::showKey()
{
    const store::Person *own = m_workspace.keys().current();
    if (!own)
        return;
    QStringList facts{visible(own->identity.email), own->keyText(),
                      Tr::tr("valid until %1").arg(dateText(own->expires))};
    if (!own->standing.voucher.isEmpty())
        facts << Tr::tr("certified by %1").arg(own->standing.voucher);
    if (!m_workspace.keys().isProtected)
        facts << Tr::tr("no passphrase");
    facts.removeAll(QString());
    m_name->setText(own->name().isEmpty() ? own->text() : visible(own->name()));
    m_facts->setText(facts.join(" · "));
    setFingerprint(m_fingerprint, own->fingerprint);
    m_code->setText(own->fingerprint.hex());
}

} // namespace coprime::ui
