#pragma once

#include "ui/job.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <deque>

class QLabel;
class QProgressBar;
class QPushButton;

namespace coprime::ui {

/// Shows a running job with its speed, the time left and Cancel. It is hidden while there is none.
class ProgressView : public QWidget {
    Q_OBJECT
public:
    enum class Unit {
        Bytes,
        Share, ///< Only the bar is shown, and the total is exact.
        Steps, ///< Only the bar is shown.
    };

    ProgressView();

    /// `activity` is such as "Encrypting…".
    void follow(Job *job, const QString &activity, Unit unit = Unit::Bytes);
    bool isBusy() const { return !m_job.isNull(); }
    /// For a dialog that has a Cancel of its own.
    void hideCancel();

signals:
    void busyChanged();

private:
    struct Sample {
        qint64 milliseconds;
        std::uint64_t done;
    };

    void poll();
    QString figuresFor(std::uint64_t done, std::uint64_t total);

    QPointer<Job> m_job;
    Unit m_unit = Unit::Bytes;
    QLabel *m_activity;
    QLabel *m_figures;
    QProgressBar *m_bar;
    QPushButton *m_cancel;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::deque<Sample> m_samples;
};

} // namespace coprime::ui
