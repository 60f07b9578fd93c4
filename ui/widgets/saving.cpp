#include "ui/widgets/saving.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/workspace.h"

namespace coprime::ui {

void savePublicFile(Workspace &workspace, Dialog *dialog, const Saving &saving,
                    const std::function<void(const jobs::Destination &, jobs::Context &)> &save)
{
    const auto saveAs = [&workspace, dialog, saving, save](const Path &file) {
        workspace.run(
            dialog, [save, file](jobs::Context &context) { save({file, true}, context); },
            [dialog, saving, file](const Result<Done> &saved) {
                if (!dialog->notice()->showsFailureOf(saved))
                    dialog->notice()->showSaved(file, saving.nextStep);
            });
    };
    chooseSavePath(dialog, saving.title, saving.suggestion, Overwriting::Agreed, saveAs);
}

QString ownName(const Workspace &workspace)
{
    const store::Person *own = workspace.keys().current();
    return own && !own->name().isEmpty() ? own->name() : Tr::tr("My key");
}

} // namespace coprime::ui
