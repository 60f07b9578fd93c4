#include "ui/widgets/store_change.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/notice.h"
#include "ui/workspace.h"

namespace coprime::ui {

Job *changeStore(Workspace &workspace, Dialog *dialog, Job::Work change)
{
    dialog->setBusy(true);
    return workspace.run(dialog, std::move(change), [&workspace, dialog](const Result<Done> &result) {
        workspace.reloadKeys();
        dialog->setBusy(false);
        if (!dialog->notice()->showsFailureOf(result))
            dialog->accept();
    });
}

} // namespace coprime::ui
