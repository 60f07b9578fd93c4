#pragma once

#include "jobs/context.h"

#include <QObject>
#include <QPointer>

namespace coprime::jobs {
class Session;
}

namespace coprime::ui {

class DialogPrompter;

/// Work on a worker thread, as the window sees it. Workspace::run() makes one. It deletes itself once its
/// result is delivered; deleted sooner, with its owner, it is cancelled and delivers nothing.
class Job : public QObject {
    Q_OBJECT
public:
    using Work = std::function<void(jobs::Context &)>;

    /// The job's questions appear over `owner`.
    Job(jobs::Session &session, QWidget *owner, Work work, std::function<void()> deliver);
    ~Job() override;

    const Progress &progress() const { return *m_progress; }
    /// The result still arrives, usually as the error Cancelled.
    void cancel();

signals:
    /// Just before the result is delivered.
    void finished();

private:
    std::shared_ptr<DialogPrompter> m_prompter;
    std::shared_ptr<Progress> m_progress;
};

/// Holds the latest of a series of look-ups, so that a slow answer never replaces a newer one.
class LatestJob {
public:
    void set(Job *job);
    void drop() { set(nullptr); }

private:
    QPointer<Job> m_job;
};

} // namespace coprime::ui
