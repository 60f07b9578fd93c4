#include "ui/authority/authority_dialog.h"

#include "jobs/authority.h"
#include "ui/authority/issue_dialog.h"
#include "ui/authority/new_authority_dialog.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/fingerprint_dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/people.h"
#include "ui/widgets/saving.h"
#include "ui/workspace.h"

#include <QMenu>

namespace coprime::ui {
namespace {

Row rowForMember(const jobs::Member &member)
{
    Row shown = rowFor(member.person);
    shown.detail += " · " + member.person.fingerprint.brief();
    if (member.revoked.isValid())
        shown.state = Tr::tr("revoked on %1").arg(dateText(member.revoked));
    else if (member.person.standing.trust == store::Trust::Certified)
        shown.state = Tr::tr("valid until %1").arg(dateText(member.person.expires));
    return shown;
}

class AuthorityDialog : public Dialog {
public:
    AuthorityDialog(Workspace &workspace, QWidget *parent, jobs::AuthorityView view);

    void answer(const Path &request);

private:
    using Export = jobs::AuthorityExport::Part;

    QPushButton *makeExportButton();
    void reload();
    void showMembers();
    void revoke();
    void exportPart(Export part, const Saving &saving);
    void exportTeam();

    Workspace &m_workspace;
    jobs::AuthorityView m_view;
    RowList *m_members;
    QPushButton *m_revoke;
};

AuthorityDialog::AuthorityDialog(Workspace &workspace, QWidget *parent, jobs::AuthorityView view)
    : Dialog(parent, "authorityDialog", Tr::tr("My Authority")), m_workspace(workspace),
      m_view(std::move(view)), m_members(new RowList("members", Tr::tr("Issued certificates"))),
      m_revoke(button("revoke", Tr::tr("&Revoke…"), [this] { revoke(); }))
{
    m_members->setPlaceholder(
        Tr::tr("No members yet. Each of them saves a request, under More on their Key Pair "
               "tab, and sends it to you."));
    m_members->setMinimumHeight(m_members->heightFor(3));
    QPushButton *certify = primaryButton("answerRequest", Tr::tr("&Answer a Request…"), [this] {
        chooseFile(this, Tr::tr("Open a Request"), [this](const Path &file) { answer(file); });
    });
    body()->addWidget(personCard(m_view.authority));
    body()->addLayout(row({certify, makeExportButton(), stretch, m_revoke}));
    body()->addWidget(m_members, 1);
    setWidth(96);
    connect(m_members, &RowList::currentRowChanged, this, [this] {
        const auto row = m_members->currentRow();
        m_revoke->setEnabled(row && !m_view.members.at(*row).revoked.isValid());
    });
    showMembers();
}

QPushButton *AuthorityDialog::makeExportButton()
{
    const QString name = m_view.authority.name();
    QPushButton *made = menuButton("export", Tr::tr("&Export"));
    addEntry(made->menu(), "exportTeam", Tr::tr("&Team File: Authority, Members and Revocations…"),
             [this] { exportTeam(); });
    addEntry(made->menu(), "exportCertificate", Tr::tr("The Authority's &Certificate…"), [this, name] {
        exportPart(Export::Certificate, {Tr::tr("Save Certificate"), fileNameFor(name, ".crt"),
                                         Tr::tr("Whoever imports and trusts it recognises your members.")});
    });
    addEntry(made->menu(), "exportCrl", Tr::tr("&Revocation List…"), [this, name] {
        exportPart(Export::Crl, {Tr::tr("Save Revocation List"), fileNameFor(name, ".crl"),
                                 Tr::tr("Send it to everyone who trusts your authority.")});
    });
    return made;
}

void AuthorityDialog::answer(const Path &request)
{
    notice()->clear();
    m_workspace.run(
        this, [request](jobs::Context &context) { return jobs::readRequest(request, context); },
        [this, request](const Result<jobs::Applicant> &applicant) {
            if (notice()->showsFailureOf(applicant))
                return;
            answerRequest(m_workspace, this, *applicant, request, [this](const Path &saved) {
                notice()->showSaved(saved, Tr::tr("Send it back to them. They drop it on their window."));
                reload();
            });
        });
}

void AuthorityDialog::reload()
{
    m_workspace.reloadKeys();
    m_workspace.run(
        this, [](jobs::Context &context) { return jobs::viewAuthority(context).value(); },
        [this](Result<jobs::AuthorityView> view) {
            if (notice()->showsFailureOf(view))
                return;
            m_view = std::move(*view);
            showMembers();
        });
}

void AuthorityDialog::showMembers()
{
    m_members->setRows(m_view.members.size(),
                       [this](std::size_t row) { return rowForMember(m_view.members.at(row)); });
    m_revoke->setEnabled(false);
}

void AuthorityDialog::revoke()
{
    const store::Person member = m_view.members.at(*m_members->currentRow()).person;
    const auto show = [this, member](const Result<Done> &revoked) {
        reload();
        if (notice()->showsFailureOf(revoked))
            return;
        notice()->showMessage(Tone::Caution, Tr::tr("The key of %1 is revoked.").arg(member.text()),
                              {Tr::tr("Others learn of it only when they import your new team file.")});
        notice()->offer("exportNow", Tr::tr("Save Team File…"), [this] { exportTeam(); });
    };
    askFirst(
        this,
        {Tr::tr("Revoke the key of %1?").arg(member.text()),
         Tr::tr(
             "This cannot be undone. Nothing signed with it will be trusted, and nothing will be encrypted to it."),
         Tr::tr("&Revoke")},
        [this, key = member.fingerprint, show] {
            m_workspace.run(this, [key](jobs::Context &context) { jobs::revokeMember(key, context); }, show);
        });
}

void AuthorityDialog::exportPart(Export part, const Saving &saving)
{
    savePublicFile(m_workspace, this, saving,
                   [part](const jobs::Destination &destination, jobs::Context &context) {
                       jobs::exportAuthority({part, destination}, context);
                   });
}

void AuthorityDialog::exportTeam()
{
    exportPart(Export::Team, {Tr::tr("Save Team File"), fileNameFor(m_view.authority.name(), ".pem"),
                              Tr::tr("Send it to everyone in the team. One import brings them up to date.")});
}

} // namespace

void openAuthority(Workspace &workspace, QWidget *parent, const Path &request)
{
    workspace.run(parent, jobs::viewAuthority,
                  [&workspace, parent, request](Result<std::optional<jobs::AuthorityView>> view) {
                      if (!view) {
                          auto *failure = new Dialog(parent, "authorityFailure", Tr::tr("My Authority"));
                          failure->notice()->showError(view.error());
                          failure->open();
                      } else if (!*view) {
                          createAuthority(workspace, parent,
                                          [&workspace, parent] { openAuthority(workspace, parent); });
                      } else {
                          auto *dialog = new AuthorityDialog(workspace, parent, std::move(**view));
                          dialog->open();
                          if (!request.empty())
                              dialog->answer(request);
                      }
                  });
}

} // namespace coprime::ui
