#include "ui/widgets/result_list.h"

#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"

namespace coprime::ui {

Outcome savedOutcome(const Path &output, Tone tone)
{
    return {{iconOf(tone), visible(toQString(output.filename())),
             Tr::tr("Saved in %1").arg(visible(toQString(output.parent_path())))},
            output};
}

Outcome failedOutcome(const Path &input, const Error &error)
{
    return {{iconOf(toneOf(error)), visible(toQString(input.filename())),
             QString::fromStdString(error.problem())}};
}

ResultList::ResultList()
    : m_summary(heading({}, "summary")), m_list(new RowList("results", Tr::tr("Results"))),
      m_buttons(boxed(row({})))
{
    setLayout(column({row({{m_summary, 1}, m_buttons}), m_list}));
    QSizePolicy steady = m_buttons->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    m_buttons->setSizePolicy(steady);
    addOutputButton("showInFolder", Tr::tr("Sho&w in Folder"), showInFolder);
    connect(m_list, &RowList::currentRowChanged, this, &ResultList::refresh);
    hide();
}

void ResultList::showOutcomes(const QString &summary, std::size_t count, Source source)
{
    constexpr std::size_t mostRows = 3;
    m_source = std::move(source);
    m_summary->setText(summary);
    m_list->setRows(count, [this](std::size_t index) { return m_source(index).row; });
    m_list->setFixedHeight(m_list->heightFor(static_cast<int>(std::min(count, mostRows))));
    m_list->setCurrentRow(0);
    setVisible(count > 0);
}

void ResultList::clear()
{
    showOutcomes({}, 0, {});
}

void ResultList::refresh()
{
    m_list->viewport()->update();
    m_buttons->setVisible(!currentOutput().empty());
    if (currentRow())
        emit rowChosen(*currentRow());
}

void ResultList::addOutputButton(const char *objectName, const QString &text,
                                 const std::function<void(const Path &)> &action)
{
    m_buttons->layout()->addWidget(button(objectName, text, [this, action] { action(currentOutput()); }));
}

Path ResultList::currentOutput() const
{
    return currentRow() ? m_source(*currentRow()).output : Path();
}

} // namespace coprime::ui
