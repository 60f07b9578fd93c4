#include "ui/authority/new_authority_dialog.h"

#include "jobs/authority.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/key_size_chooser.h"
#include "ui/widgets/passphrase_field.h"
#include "ui/widgets/progress_view.h"
#include "ui/widgets/store_change.h"

namespace coprime::ui {

void createAuthority(Workspace &workspace, QWidget *parent, const Action &created)
{
    auto *dialog = new Dialog(parent, "newAuthorityDialog", Tr::tr("Create an Authority"));
    QLineEdit *name =
        lineEdit("name", Tr::tr("Name of the authority"), Tr::tr("Such as the name of your team"));
    auto *passphrase = new NewPassphrase(Tr::tr("Passphrase"));
    auto *size = new KeySizeChooser;
    auto *progress = new ProgressView;
    progress->hideCancel();
    dialog->body()->addLayout(column(
        {label(Tr::tr(
             "In a team, one person runs an authority that vouches for everyone's keys. The others then "
             "compare one fingerprint, the authority's, instead of each other's.")),
         smallGap, heading(Tr::tr("Name")), name, smallGap, heading(Tr::tr("A passphrase of its own")),
         passphrase, size, progress}));
    QPushButton *create = dialog->addPrimary(Tr::tr("&Create Authority"), [=, &workspace] {
        const jobs::NewAuthority request{name->text(), passphrase->secret(), size->bits()};
        progress->follow(
            changeStore(workspace, dialog,
                        [request](jobs::Context &context) { jobs::createAuthority(request, context); }),
            Tr::tr("Making its key…"), ProgressView::Unit::Steps);
    });
    const auto update = [=] {
        create->setEnabled(!name->text().isEmpty() && passphrase->isComplete() && !progress->isBusy());
    };
    QObject::connect(name, &QLineEdit::textChanged, create, update);
    QObject::connect(passphrase, &NewPassphrase::changed, create, update);
    QObject::connect(dialog, &QDialog::accepted, parent, created);
    update();
    name->setFocus();
    dialog->open();
}

} // namespace coprime::ui
