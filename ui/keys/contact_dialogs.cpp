#include "ui/keys/contact_dialogs.h"

#include "jobs/edit_contacts.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fingerprint_dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/people.h"
#include "ui/widgets/people_picker.h"
#include "ui/widgets/store_change.h"
#include "ui/workspace.h"

#include <QFormLayout>

namespace coprime::ui {

void showContact(Workspace &workspace, QWidget *parent, const store::Person &person)
{
    auto *dialog = new Dialog(parent, "contactDialog", Tr::tr("Details"));
    QStringList facts{Tr::tr("Standing: %1").arg(rowFor(person).state)};
    if (person.hasCertificate())
        facts << Tr::tr("Certificate ends: %1").arg(dateText(person.standing.ends));
    if (person.isProvided)
        facts << Tr::tr("Provided by your administrator.");
    if (person.standing.hasOldCrl)
        facts << Tr::tr("The authority's revocation list is old. Ask for a newer one.");
    dialog->body()->addWidget(personCard(person));
    dialog->body()->addWidget(label(facts.join('\n'), "facts"));
    if (person.isConfirmed && !person.isProvided) {
        const bool isAuthority = person.role == store::Role::Authority;
        dialog->addButton("unconfirm",
                          isAuthority ? Tr::tr("Stop &Trusting It") : Tr::tr("&Withdraw Confirmation"),
                          [&workspace, dialog, who = person.fingerprint.hex()] {
                              changeStore(workspace, dialog, [who](jobs::Context &context) {
                                  jobs::unconfirmPerson(who, context);
                              });
                          });
    }
    dialog->open();
}

void renameContact(Workspace &workspace, QWidget *parent, const store::Person &person)
{
    auto *dialog = new Dialog(parent, "renameDialog", Tr::tr("Rename"));
    QLineEdit *name = lineEdit("name", Tr::tr("Name"));
    QLineEdit *email = lineEdit("email", Tr::tr("Email address"));
    name->setText(person.name());
    name->selectAll();
    email->setText(person.identity.email);
    email->setEnabled(!person.hasCertificate()); // The certificate says what it is.
    dialog->body()->addLayout(form({{Tr::tr("&Name:"), name}, {Tr::tr("&Email:"), email}}));
    dialog->addPrimary(Tr::tr("&Rename"), [&workspace, dialog, name, email, who = person.fingerprint.hex()] {
        const jobs::RenameRequest request{who,
                                          {name->text(), email->isEnabled() ? email->text() : QString()}};
        changeStore(workspace, dialog,
                    [request](jobs::Context &context) { jobs::renamePerson(request, context); });
    });
    name->setFocus();
    dialog->open();
}

void editGroup(Workspace &workspace, QWidget *parent, const QString &name)
{
    const bool isNew = name.isEmpty();
    auto *dialog = new Dialog(parent, "groupDialog", isNew ? Tr::tr("New Group") : Tr::tr("Edit Group"));
    QLineEdit *title = lineEdit("name", Tr::tr("Name of the group"), Tr::tr("Such as Board or Family"));
    auto *members = new PeoplePicker(workspace, "members", Tr::tr("Members"), PeoplePicker::Offers::People);
    title->setText(name);
    title->setEnabled(isNew);
    if (!isNew)
        members->setChosen(whoFor(workspace.keys().groups.at(name)));
    dialog->body()->addLayout(
        column({heading(Tr::tr("Name")), title, smallGap, heading(Tr::tr("Members")), members, stretch}));
    dialog->addPrimary(Tr::tr("&Save"), [&workspace, dialog, title, members, isNew] {
        const jobs::GroupRequest request{title->text().simplified(), members->chosen()};
        if (isNew && workspace.keys().groups.contains(request.name))
            dialog->notice()->showMessage(
                Tone::Bad, Tr::tr("There is already a group called %1.").arg(inQuotes(request.name)));
        else
            changeStore(workspace, dialog,
                        [request](jobs::Context &context) { jobs::setGroup(request, context); });
    });
    (isNew ? static_cast<QWidget *>(title) : members)->setFocus();
    dialog->open();
}

} // namespace coprime::ui
