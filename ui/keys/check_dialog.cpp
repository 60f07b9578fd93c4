#include "ui/keys/check_dialog.h"

#include "jobs/check_keys.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/progress_view.h"
#include "ui/workspace.h"

#include <algorithm>

namespace coprime::ui {
namespace {

class CheckDialog : public Dialog {
public:
    CheckDialog(Workspace &workspace, QWidget *parent, const QString &title, const QString &explanation)
        : Dialog(parent, "checkDialog", title), m_workspace(workspace)
    {
        body()->addWidget(label(explanation));
        body()->addWidget(m_progress);
        setWidth(84);
    }

    /// Without a request, the key pair alone.
    void check(const std::optional<jobs::HealthRequest> &request, bool rebuildsFirst = false)
    {
        notice()->clear();
        setBusy(true);
        const auto work = [request, rebuildsFirst](jobs::Context &context) {
            if (rebuildsFirst)
                jobs::rebuildPublicKey(context);
            return request ? jobs::checkHealth(*request, context) : jobs::checkKeyPair(context);
        };
        const auto show = [this, request](const Result<std::vector<jobs::CheckReport>> &reports) {
            setBusy(false);
            m_workspace.reloadKeys(); // Some may now be known to be broken.
            if (!notice()->showsFailureOf(reports))
                showReports(*reports, request);
        };
        m_progress->follow(m_workspace.run(this, work, show), Tr::tr("Checking…"), ProgressView::Unit::Steps);
    }

private:
    void showReports(std::vector<jobs::CheckReport> reports,
                     const std::optional<jobs::HealthRequest> &request)
    {
        const auto faulty = static_cast<int>(std::ranges::count(reports, false, &jobs::CheckReport::isOk));
        const auto keys = static_cast<int>(
            std::ranges::count_if(reports, [](const auto &one) { return one.key.has_value(); }));
        std::ranges::stable_partition(reports,
                                      [](const jobs::CheckReport &report) { return !report.isOk(); });
        QStringList lines;
        for (const jobs::CheckReport &report : reports) {
            for (const jobs::Finding &finding : report.findings)
                lines << Tr::tr("%1: %2").arg(report.subject, finding.text);
        }
        if (faulty > 0)
            notice()->showMessage(Tone::Bad, Tr::tr("Something is wrong."), lines);
        else
            notice()->showMessage(lines.isEmpty() ? Tone::Good : Tone::Caution,
                                  request ? Tr::tr("No weakness was found. Keys checked: %1.").arg(keys)
                                          : Tr::tr("Your key is sound, and its two parts belong together."),
                                  lines);
        if (std::ranges::any_of(reports, &jobs::CheckReport::offersRebuild))
            notice()->offer("rebuild", Tr::tr("&Rebuild the Public File"),
                            [this, request] { check(request, true); });
    }

    Workspace &m_workspace;
    ProgressView *m_progress = new ProgressView;
};

} // namespace

void checkKeyPair(Workspace &workspace, QWidget *parent)
{
    auto *dialog = new CheckDialog(
        workspace, parent, Tr::tr("Check Key Pair"),
        Tr::tr("Coprime tests the numbers in your key, and that your public file belongs to it."));
    dialog->open();
    dialog->check(std::nullopt);
}

void showHealthReport(Workspace &workspace, QWidget *parent)
{
    auto *dialog = new CheckDialog(
        workspace, parent, Tr::tr("Health Report"),
        Tr::tr("Coprime looks for keys that are too short, badly made, share a factor with another, "
               "or have expired. Nothing is encrypted to a key that it finds broken."));
    dialog->addButton("checkFiles", Tr::tr("Check Key &Files…"), [dialog] {
        chooseFiles(dialog, Tr::tr("Check Key Files"), [dialog](std::vector<Path> files) {
            dialog->check(jobs::HealthRequest{std::move(files)});
        });
    });
    dialog->addPrimary(Tr::tr("Check My Keys and &Contacts"),
                       [dialog] { dialog->check(jobs::HealthRequest()); });
    dialog->closeButton()->setText(Tr::tr("Close"));
    dialog->open();
}

} // namespace coprime::ui
