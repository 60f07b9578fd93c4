#pragma once

#include "base/error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_list.h"

namespace coprime::ui {

/// What became of one file.
struct Outcome {
    Row row;
    Path output{}; ///< Empty if nothing was saved.
};

/// "NAME", saved in its folder.
Outcome savedOutcome(const Path &output, Tone tone = Tone::Good);
Outcome failedOutcome(const Path &input, const Error &error);

/// A row for each file of a batch, and buttons that act on the current one. It is hidden while it is empty.
class ResultList : public QWidget {
    Q_OBJECT
public:
    using Source = std::function<Outcome(std::size_t)>;

    ResultList();

    /// Makes the first row the current one.
    void showOutcomes(const QString &summary, std::size_t count, Source source);
    void clear();

    std::optional<std::size_t> currentRow() const { return m_list->currentRow(); }
    void setSummary(const QString &summary) { m_summary->setText(summary); }
    /// After the outcomes have changed in place.
    void refresh();
    /// A button beside Show in Folder, which is there while the current row has an output.
    void addOutputButton(const char *objectName, const QString &text,
                         const std::function<void(const Path &)> &action);

signals:
    void rowChosen(std::size_t row);

private:
    Path currentOutput() const;

    Source m_source;
    QLabel *m_summary;
    RowList *m_list;
    QWidget *m_buttons;
};

} // namespace coprime::ui
