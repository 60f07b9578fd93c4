#include "ui/settings_dialog.h"

#include "jobs/edit_contacts.h"
#include "jobs/settings.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/people.h"
#include "ui/widgets/people_picker.h"
#include "ui/widgets/store_change.h"
#include "ui/workspace.h"

#include <QComboBox>

namespace coprime::ui {
namespace {

QComboBox *backendChooser(bignum::BackendKind present)
{
    using Kind = bignum::BackendKind;
    QComboBox *chooser = comboBox("backend", Tr::tr("Arithmetic"), {});
    for (const auto &[kind, text] :
         {std::pair(Kind::Auto, Tr::tr("Automatic: the faster one on this computer")),
          {Kind::Native, Tr::tr("Coprime's own")},
          {Kind::Gmp, Tr::tr("The GMP library")}}) {
        if (bignum::isBuiltIn(kind))
            chooser->addItem(text, static_cast<int>(kind));
    }
    chooser->setCurrentIndex(std::max(0, chooser->findData(static_cast<int>(present))));
    return chooser;
}

void fillSettings(Workspace &workspace, Dialog *dialog, const store::Settings &before)
{
    auto *always = new PeoplePicker(workspace, "alwaysIncluded", Tr::tr("People to include always"),
                                    PeoplePicker::Offers::People);
    always->setChosen(whoFor(workspace.keys().alwaysIncluded));
    QComboBox *backend = backendChooser(before.backend);
    dialog->body()->addLayout(column(
        {heading(Tr::tr("Always include")),
         mutedLabel(Tr::tr("They can open everything that you encrypt to people, and are listed among the "
                           "recipients each time. A firm's recovery key belongs here.")),
         always, smallGap, heading(Tr::tr("Arithmetic")),
         mutedLabel(Tr::tr("It changes only the speed: keys and files are the same with either.")), backend,
         stretch}));
    dialog->addPrimary(
        Tr::tr("&Save"), [&workspace, dialog, before, always, backend, included = always->chosen()] {
            store::Settings settings = before;
            settings.backend = static_cast<bignum::BackendKind>(backend->currentData().toInt());
            changeStore(workspace, dialog,
                        [before, settings, included, who = always->chosen()](jobs::Context &context) {
                            if (who != included)
                                jobs::setAlwaysIncluded(who, context);
                            if (settings.backend != before.backend)
                                jobs::saveSettings(settings, context);
                        });
        });
    always->setFocus();
}

} // namespace

void openSettings(Workspace &workspace, QWidget *parent)
{
    workspace.run(
        parent, [](jobs::Context &context) { return store::Settings::load(context.home()); },
        [&workspace, parent](const Result<store::Settings> &settings) {
            auto *dialog = new Dialog(parent, "settingsDialog", Tr::tr("Settings"));
            if (!dialog->notice()->showsFailureOf(settings))
                fillSettings(workspace, dialog, *settings);
            dialog->open();
        });
}

} // namespace coprime::ui
