#pragma once

#include "io/path.h"

#include <QByteArray>
#include <QStandardPaths>
#include <QStringList>

namespace coprime::test {

struct Finished {
    int exitCode = -1; ///< -1 if the program crashed, hung or did not start.
    QByteArray output;
    QByteArray errors;
};

/// Runs a program in `folder` to its end, with no shell and no terminal.
Finished runIn(const Path &folder, const QString &program, const QStringList &arguments,
               const QByteArray &input = {});

/// The path of one of our own programs in this build.
QString builtProgram(const QString &name);

} // namespace coprime::test

#define REQUIRE_PROGRAM(name)                                                                                \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                      \
    QSKIP("The program " name " is not installed.")

/// Checks the exit code of a program, and shows its messages if that is another.
#define VERIFY_EXIT(finished, code)                                                                          \
    do {                                                                                                     \
        const coprime::test::Finished &finished_ = (finished);                                               \
        QVERIFY2(finished_.exitCode == (code),                                                               \
                 ("exit " + QByteArray::number(finished_.exitCode) + ": " + finished_.errors).constData());  \
    } while (false)
