#include "ui/widgets/notice.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/file_dialogs.h"

#include <QAccessible>
#include <QPainter>

namespace coprime::ui {

Notice::Notice(const char *objectName)
    : m_icon(picture({}, 22)), m_headline(heading()), m_lines(label()), m_offers(row({stretch}))
{
    setObjectName(objectName);
    for (QLabel *words : {m_headline, m_lines})
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_headline->setMinimumHeight(m_icon->height());
    setLayout(row({column({m_icon, stretch}, 0), {column({m_headline, m_lines, m_offers}, 4), 1}}, 10));
    layout()->setContentsMargins(12, 10, 12, 10);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Notice::showMessage(Tone tone, const QString &headline, const QStringList &lines)
{
    constexpr qsizetype mostLines = 6;
    clear();
    m_tone = tone;
    setPicture(m_icon, iconOf(tone));
    m_headline->setText(headline);
    m_lines->setText(lines.mid(0, mostLines).join('\n'));
    m_lines->setVisible(!m_lines->text().isEmpty());
    if (lines.size() > mostLines)
        offer("showAll", Tr::tr("Show All %Ln Lines…", nullptr, countOf(lines)),
              [this, headline, lines] { showLines(this, headline, lines); });
    setAccessibleName(text());
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::showError(const Error &error)
{
    showMessage(toneOf(error), QString::fromStdString(error.problem()),
                {QString::fromStdString(error.hint())});
}

void Notice::showSaved(const Path &file, const QString &nextStep)
{
    showMessage(Tone::Good, Tr::tr("Saved as %1.").arg(inQuotes(file.filename())), {nextStep});
    offer("showInFolder", Tr::tr("Show in Folder"), [file] { showInFolder(file); });
}

void Notice::addLine(const QString &line)
{
    m_lines->setText((m_lines->text() + '\n' + line).trimmed());
    m_lines->show();
    setAccessibleName(text());
}

QPushButton *Notice::offer(const char *objectName, const QString &text, const Action &action)
{
    QPushButton *offered = button(objectName, text, action);
    const int place = m_offers->count() - 1;
    m_offers->insertWidget(place, offered);
    setTabOrder(place > 0 ? m_offers->itemAt(place - 1)->widget() : m_lines, offered);
    m_offers->setContentsMargins(0, 4, 0, 0);
    offered->show();
    return offered;
}

void Notice::clear()
{
    hide();
    m_headline->clear();
    m_lines->clear();
    m_offers->setContentsMargins({});
    while (m_offers->count() > 1) {
        const std::unique_ptr<QLayoutItem> item(m_offers->takeAt(0));
        item->widget()->hide();
        item->widget()->deleteLater(); // This may be its own click.
    }
}

QString Notice::text() const
{
    return (m_headline->text() + '\n' + m_lines->text()).trimmed();
}

void Notice::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor tint = colorOf(m_tone, palette());
    const QColor ground = palette().color(QPalette::Active, QPalette::Base);
    paintPanel(painter, rect(), blend(ground, tint, m_tone == Tone::Neutral ? 0.04F : 0.1F),
               blend(ground, tint, 0.45F));
}

Tone toneOf(const Error &error)
{
    return error.code() == ErrorCode::Cancelled ? Tone::Neutral : Tone::Bad;
}

} // namespace coprime::ui
