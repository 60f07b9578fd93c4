#include "ui/widgets/row_list.h"

#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace coprime::ui {
namespace {

constexpr int rowIconSize = 22;
constexpr int crossWidth = 32;

int rowHeightFor(const QFontMetrics &metrics)
{
    return 2 * metrics.height() + 14;
}

} // namespace

void RowModel::setRows(std::size_t count, Source source)
{
    beginResetModel();
    m_count = static_cast<int>(count);
    m_source = std::move(source);
    endResetModel();
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::AccessibleTextRole;
    if (!index.isValid() || (!isText && role != Qt::UserRole))
        return {};
    const Row made = m_source(static_cast<std::size_t>(index.row()));
    if (!isText)
        return QVariant::fromValue(made);
    QStringList words{made.title, made.detail, role == Qt::EditRole ? QString() : made.state};
    words.removeAll(QString());
    return words.join(", ");
}

class RowList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(RowList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {1, rowHeightFor(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto shown = index.data(Qt::UserRole).value<Row>();
        painter->save();
        paintSelection(*painter, option);
        QRect area = option.rect.adjusted(12, 0, -12, 0);
        const int middle = area.center().y() + 1;
        shown.icon.paint(painter, {area.left(), middle - rowIconSize / 2, rowIconSize, rowIconSize});
        area.setLeft(area.left() + rowIconSize + 10);
        if (m_list->m_isRemovable) {
            area.setRight(option.rect.right() - crossWidth);
            icon("close").paint(painter, {area.right() + 6, middle - 8, 16, 16});
        }
        const QString state = option.fontMetrics.elidedText(shown.state, Qt::ElideRight, area.width() / 2);
        painter->setPen(colorOf(shown.tone, option.palette));
        painter->drawText(area, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter), state);
        area.setRight(area.right() - option.fontMetrics.horizontalAdvance(state) - smallGap);
        paintLines(*painter, option, area, shown);
        painter->restore();
    }

private:
    /// A tint, so that the colours of icons and states keep their meaning on it.
    static void paintSelection(QPainter &painter, const QStyleOptionViewItem &option)
    {
        if (!option.state.testFlag(QStyle::State_Selected))
            return;
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        const QColor fill = blend(option.palette.base().color(), accent, 0.16F);
        paintPanel(painter, option.rect.adjusted(2, 2, -2, -1), fill,
                   option.state.testFlag(QStyle::State_HasFocus) ? accent : fill);
    }

    static void paintLines(QPainter &painter, const QStyleOptionViewItem &option, QRect area,
                           const Row &shown)
    {
        const QFontMetrics &metrics = option.fontMetrics;
        const int lines = shown.detail.isEmpty() ? 1 : 2;
        area.setTop(area.center().y() + 1 - lines * metrics.height() / 2);
        painter.setPen(option.palette.text().color());
        painter.drawText(area, Qt::TextSingleLine,
                         metrics.elidedText(shown.title, Qt::ElideMiddle, area.width()));
        area.setTop(area.top() + metrics.height() + 1);
        painter.setPen(mutedColor(option.palette));
        painter.drawText(area, Qt::TextSingleLine,
                         metrics.elidedText(shown.detail, Qt::ElideMiddle, area.width()));
    }

    RowList *m_list;
};

RowList::RowList(const char *objectName, const QString &spoken) : m_model(new RowModel(this))
{
    setNames(this, objectName, spoken);
    setModel(m_model);
    setItemDelegate(new Painter(this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(heightFor(1));
}

void RowList::setRows(std::size_t count, RowModel::Source source)
{
    m_model->setRows(count, std::move(source));
}

std::size_t RowList::count() const
{
    return static_cast<std::size_t>(model()->rowCount());
}

std::optional<std::size_t> RowList::currentRow() const
{
    return currentIndex().isValid() ? std::optional<std::size_t>(currentIndex().row()) : std::nullopt;
}

void RowList::setCurrentRow(std::size_t row)
{
    setCurrentIndex(model()->index(static_cast<int>(row), 0));
}

void RowList::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void RowList::setRemovable()
{
    m_isRemovable = true;
    setAccessibleDescription(Tr::tr("The Delete key takes an entry off this list."));
}

int RowList::heightFor(int rows) const
{
    return rows * rowHeightFor(fontMetrics()) + 2 * frameWidth();
}

void RowList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    // Gaining the focus makes a row current without selecting it.
    selectionModel()->select(current, QItemSelectionModel::ClearAndSelect);
    emit currentRowChanged();
}

void RowList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedColor(palette()));
    painter.drawText(viewport()->rect().adjusted(2 * largeGap, 0, -2 * largeGap, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    if (m_isRemovable && currentRow() &&
        (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        emit removalRequested(*currentRow());
    else
        QListView::keyPressEvent(event);
}

void RowList::mouseReleaseEvent(QMouseEvent *event)
{
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (m_isRemovable && index.isValid() && event->button() == Qt::LeftButton &&
        event->pos().x() > viewport()->width() - crossWidth)
        emit removalRequested(static_cast<std::size_t>(index.row()));
}

} // namespace coprime::ui
