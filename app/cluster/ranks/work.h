// What rank 0 hands out, and what comes back.
#pragma once

#include "core/console.h"

#include <QByteArrayList>

namespace coprime::cluster {

using Fields = QByteArrayList;

inline QByteArray toField(const Path &path)
{
    return QByteArray::fromStdString(path.native());
}

inline Path pathIn(const QByteArray &field)
{
    return field.toStdString();
}

struct Task {
    Fields fields;
    SecretBytes secret{}; ///< It travels encrypted for the one rank that gets the task.
};

/// One key, file or exponentiation, as rank 0 keeps track of it.
struct Item {
    enum class Status { Waiting, Done, Earlier, Skipped, Failed };

    QStringList cells; ///< Those that name it in the report. Without any it has no row.
    Task task{};       ///< Without fields it is not handed out.
    double weight = 1; ///< Its part of a portion, which is about a tenth of a second's work.
    /// If set, its values go to the journal, and hold for as long as this and the task stay the same.
    std::optional<QByteArray> stamp{};

    Status status = Status::Waiting;
    Fields values{};
    QString note{};
    int rank = -1;
    cli::Exit exit = cli::Exit::Done;

    bool isToHandOut() const { return status == Status::Waiting && !task.fields.isEmpty(); }
    bool hasValues() const { return status == Status::Done || status == Status::Earlier; }
    void fail(const QString &why)
    {
        status = Status::Failed;
        note = why;
        exit = cli::Exit::Failed;
    }
};

/// Does a portion, and gives values or an error for each task. It is called on several threads at once.
using Worker = std::function<std::vector<Result<Fields>>(std::span<const Task>)>;

/// Defined with the commands. `setup` is what their plan gives every rank.
Worker makeWorker(const QByteArray &command, const Fields &setup, jobs::Context &context);

/// A worker that calls `work(task)` for up to `atOnce` tasks at a time.
Worker forEachTask(std::function<Fields(const Task &)> work, unsigned atOnce = 1);

/// How many files are written side by side, so that their waits for the disk overlap.
constexpr unsigned syncsAtOnce = 16;

} // namespace coprime::cluster
