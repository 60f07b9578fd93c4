#pragma once

#include "support/process.h"
#include "support/testing.h"

namespace coprime::test {

/// A working folder in which Ada, Bob and Eve use the console, each with a key and a home of their own.
/// Ada and Bob have confirmed each other.
class Office {
public:
    Office();

    Path operator/(const Path &name) const { return m_folder / name; }
    Path path() const { return m_folder.path(); }
    static Path homeOf(const char *person);

    /// Runs a script that stops at its first failure. In it `ada`, `bob` and `eve` are their consoles, and
    /// $ADA, $BOB and $EVE their homes.
    Finished run(const QString &script, const QByteArray &input = {}) const;

private:
    ScratchFolder m_folder;
};

/// Each name beneath a path with its type, mode, content or target and, if asked, its time.
QStringList describeTree(const Path &root, bool withTimes = true);

} // namespace coprime::test

/// Checks that a script in `office` exits with the code, and that its messages contain the words.
#define VERIFY_SAYS(script, code, words)                                                                     \
    do {                                                                                                     \
        const coprime::test::Finished said_ = office.run(script);                                            \
        QVERIFY2(said_.exitCode == (code) && said_.errors.contains(words),                                   \
                 ("exit " + QByteArray::number(said_.exitCode) + ": " + said_.errors).constData());          \
    } while (false)
#define VERIFY_RUNS(script) VERIFY_EXIT(office.run(script), 0)
