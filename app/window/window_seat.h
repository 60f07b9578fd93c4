#pragma once

#include "store/home.h"
#include "ui/main_window.h"

#include <QLocalServer>
#include <QLockFile>

namespace coprime {

/// What one start of the program asks of the window.
struct Launch {
    ui::MainWindow::Purpose purpose = ui::MainWindow::Purpose::ByContent;
    std::vector<Path> files; ///< Absolute, since the window may have another working folder.
};

/// Keeps to one window for each home: later starts hand their files to the first.
class WindowSeat {
public:
    explicit WindowSeat(const store::Home &home);

    /// True if the open window has taken the launch. If not, this program shows a window itself.
    bool handOver(const Launch &launch);
    /// Passes on each later launch, if this is the first window.
    void onLaunch(std::function<void(Launch)> receive);

private:
    QString m_socketPath;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace coprime
