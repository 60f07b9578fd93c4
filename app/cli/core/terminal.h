#pragma once

#include "base/progress.h"
#include "base/secret.h"
#include "io/descriptor.h"

#include <QString>

#include <chrono>
#include <mutex>

namespace coprime::cli {

/// Standard error, and the person in front of it if it is a terminal. Safe on several threads.
class Terminal {
public:
    enum class Echo { On, Off };

    Terminal();

    bool isInteractive() const { return static_cast<bool>(m_keyboard); }
    void say(const QString &line);
    /// Reads a line from the keyboard, even if standard input is a pipe. Ctrl+C and Ctrl+D throw Cancelled.
    SecretBytes ask(const QString &prompt, Echo echo);

    /// Draws the bar, unless a question is open. `isBytes` adds the speed and the time left.
    void drawProgress(const Progress &progress, std::chrono::duration<double> elapsed, bool isBytes);
    void clearProgress();

private:
    void eraseBar();

    Descriptor m_keyboard;
    std::mutex m_mutex;
    bool m_showsBar = false;
};

} // namespace coprime::cli
