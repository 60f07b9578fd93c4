#include "ui/batch_tab.h"

#include "ui/widgets/dialog.h"

namespace coprime::ui {

Overwrites Overwrites::in(const jobs::Plan &plan)
{
    Overwrites found{{}, plan.size()};
    for (const jobs::Step &step : plan) {
        if (step.outputExists && !step.obstacle)
            found.existing.push_back(step.output);
    }
    return found;
}

BatchTab::BatchTab(Workspace &workspace, const char *objectName, DropArea *dropArea)
    : m_workspace(workspace), m_dropArea(dropArea), m_results(new ResultList),
      m_notice(new VerdictView(workspace, "notice")), m_progress(new ProgressView)
{
    setObjectName(objectName);
}

void BatchTab::layOut(const Parts &parts)
{
    parts.options->setContentsMargins(largeGap, largeGap, largeGap, largeGap);
    QWidget *options = card(column({scrolling(boxed(parts.options))}));
    options->layout()->setContentsMargins(0, 1, 1, 1);
    options->setFixedWidth(fontMetrics().height() * 25);
    QWidget *work = scrolling(boxed(column({parts.heading, {parts.inputs, 1}, m_results, m_notice}, 12)));
    setLayout(
        column({{row({{column({{work, 1}, m_progress}, 12), 1}, options}, largeGap), 1}, parts.buttons}, 12));
    layout()->setContentsMargins(largeGap, largeGap, largeGap, largeGap);

    connect(m_progress, &ProgressView::busyChanged, this, &BatchTab::updateControls);
    connect(m_dropArea, &DropArea::changed, this, &BatchTab::updateControls);
    connect(&m_workspace, &Workspace::keysChanged, this, &BatchTab::updateControls);
}

void BatchTab::clearOutcome()
{
    m_results->clear();
    m_notice->clear();
}

void BatchTab::prepare(std::function<Overwrites(jobs::Context &)> plan, std::function<void(bool)> proceed)
{
    clearOutcome();
    const auto planUnlessCancelled = [plan = std::move(plan)](jobs::Context &context) {
        Overwrites found = plan(context);
        context.progress().throwIfCancelled();
        return found;
    };
    perform(Tr::tr("Preparing…"), planUnlessCancelled,
            [this, proceed = std::move(proceed)](const Overwrites &found) {
                settleOverwrites(this, found.existing, found.outputs, proceed);
            });
}

} // namespace coprime::ui
