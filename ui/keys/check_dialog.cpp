#include "ui/keys/check_dialog.h"

#include "jobs/check_keys.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/progress_view.h"
#include "ui/workspace.h"

#include <algorithm>

namespace coprime::ui {
namespace {

class CheckDialog : public Dialog {
public:
    CheckDialog(Workspace &workspace, QWidget *parent)
        : Dialog(parent, "checkDialog", Tr::tr("Check Key Pair")), m_workspace(workspace),
          m_progress(new ProgressView)
    {
        m_progress->hideCancel();
        body()->addWidget(
            label(Tr::tr("Coprime tests the numbers in your key, and that your public file belongs to it.")));
        body()->addWidget(m_progress);
        check(false);
    }

private:
    void check(bool rebuildsFirst)
    {
        notice()->clear();
        const auto work = [rebuildsFirst](jobs::Context &context) {
            if (rebuildsFirst)
                jobs::rebuildPublicKey(context);
            return jobs::checkKeyPair(context);
        };
        const auto show = [this](const Result<std::vector<jobs::CheckReport>> &reports) {
            if (!notice()->showsFailureOf(reports))
                showReports(*reports);
        };
        m_progress->follow(m_workspace.run(this, work, show), Tr::tr("Checking…"), ProgressView::Unit::Steps);
    }

    void showReports(const std::vector<jobs::CheckReport> &reports)
    {
        QStringList lines;
        for (const jobs::CheckReport &report : reports) {
            for (const jobs::Finding &finding : report.findings)
                lines << Tr::tr("%1: %2").arg(report.subject, finding.text);
        }
        if (std::ranges::all_of(reports, &jobs::CheckReport::isOk))
            notice()->showMessage(lines.isEmpty() ? Tone::Good : Tone::Caution,
                                  Tr::tr("Your key is sound, and its two parts belong together."), lines);
        else
            notice()->showMessage(Tone::Bad, Tr::tr("Something is wrong."), lines);
        if (std::ranges::any_of(reports, &jobs::CheckReport::offersRebuild))
            notice()->offer("rebuild", Tr::tr("&Rebuild the Public File"), [this] { check(true); });
    }

    Workspace &m_workspace;
    ProgressView *m_progress;
};

} // namespace

void checkKeyPair(Workspace &workspace, QWidget *parent)
{
    (new CheckDialog(workspace, parent))->open();
}

} // namespace coprime::ui
