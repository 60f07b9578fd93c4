#include "ui/widgets/text_view.h"

#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace coprime::ui {
namespace {

QString visibleInLines(QString text)
{
    QStringList lines = text.replace("\r\n", "\n").split('\n');
    for (QString &line : lines) {
        QStringList cells = line.split('\t');
        for (QString &cell : cells)
            cell = visible(cell);
        line = cells.join('\t');
    }
    return lines.join('\n');
}

} // namespace

TextView::TextView(const char *objectName) : m_caption(heading()), m_box(textBox(objectName, Tr::tr("Text")))
{
    m_box->setReadOnly(true);
    m_box->setUndoRedoEnabled(false);
    m_box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLayout(
        column({row({{m_caption, 1}, button("copy", Tr::tr("Cop&y"), [this] { copy(); })}), {m_box, 1}}));
    hide();
}

void TextView::showText(const QString &caption, const QString &text)
{
    m_text = text;
    m_caption->setText(caption);
    m_box->setAccessibleName(caption);
    m_box->setPlainText(visibleInLines(text));
    show();
}

void TextView::clear()
{
    m_text.clear();
    m_box->clear();
    hide();
}

void TextView::copy() const
{
    QGuiApplication::clipboard()->setText(m_text);
}

void TextView::useFixedFont()
{
    m_box->setFont(fixedFont());
}

} // namespace coprime::ui
