#include "ui/widgets/progress_view.h"

#include "ui/widgets/controls.h"

#include <QProgressBar>

namespace coprime::ui {
namespace {

constexpr int barSteps = 1000;

QString timeLeftText(double seconds)
{
    if (seconds < 90)
        return Tr::tr("%1 s left").arg(qCeil(seconds));
    if (seconds < 90 * 60)
        return Tr::tr("%1 min left").arg(qRound(seconds / 60));
    return Tr::tr("%L1 h left").arg(seconds / 3600, 0, 'f', 1);
}

} // namespace

ProgressView::ProgressView()
    : m_activity(label({}, "activity")), m_figures(mutedLabel({}, "figures")),
      m_bar(named(new QProgressBar, "progress", Tr::tr("Progress"))),
      m_cancel(button("cancel", Tr::tr("Cancel"), [this] {
          m_job->cancel();
          m_cancel->setEnabled(false);
      }))
{
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(10);
    m_activity->setWordWrap(false);
    m_figures->setWordWrap(false);
    setLayout(row({{column({row({m_activity, stretch, m_figures}), m_bar}, 4), 1}, m_cancel}, 12));
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &ProgressView::poll);
    hide();
}

void ProgressView::follow(Job *job, const QString &activity, Unit unit)
{
    m_job = job;
    m_unit = unit;
    m_activity->setText(activity);
    m_figures->clear();
    m_bar->setRange(0, barSteps);
    m_bar->setValue(0);
    m_cancel->setEnabled(true);
    m_samples.clear();
    m_clock.start();
    m_timer.start();
    connect(job, &Job::finished, this, [this, job] {
        if (job != m_job)
            return;
        m_job.clear();
        m_timer.stop();
        hide();
        emit busyChanged();
    });
    emit busyChanged();
}

void ProgressView::hideCancel()
{
    m_cancel->hide();
}

void ProgressView::poll()
{
    if (!m_job)
        return;
    show(); // Not sooner, so that quick work does not make the window flicker.
    const std::uint64_t done = m_job->progress().done();
    const std::uint64_t total = m_job->progress().total();
    m_bar->setMaximum(total > 0 ? barSteps : 0);
    if (total > 0) {
        const double share = static_cast<double>(done) / static_cast<double>(total);
        // A total of steps is only what to expect, so their bar slows down instead of filling up.
        m_bar->setValue(
            qRound(barSteps * (m_unit == Unit::Steps ? -std::expm1(-share) : std::min(share, 1.0))));
    }
    if (m_unit == Unit::Bytes && done > 0)
        m_figures->setText(figuresFor(done, total));
}

QString ProgressView::figuresFor(std::uint64_t done, std::uint64_t total)
{
    constexpr std::size_t mostSamples = 50;
    m_samples.push_back({m_clock.elapsed(), done});
    if (m_samples.size() > mostSamples)
        m_samples.pop_front();
    const Sample &first = m_samples.front();
    const qint64 elapsed = m_samples.back().milliseconds - first.milliseconds;

    QStringList figures{total >= done ? Tr::tr("%1 of %2").arg(sizeText(done), sizeText(total))
                                      : sizeText(done)};
    if (elapsed > 0 && done > first.done) {
        const double speed = static_cast<double>(done - first.done) * 1000 / static_cast<double>(elapsed);
        figures << Tr::tr("%1/s").arg(sizeText(static_cast<std::uint64_t>(speed)));
        if (total > done)
            figures << timeLeftText(static_cast<double>(total - done) / speed);
    }
    return figures.join(" · ");
}

} // namespace coprime::ui
