#pragma once

#include "ui/widgets/look.h"

#include <QAbstractListModel>
#include <QListView>

#include <functional>

namespace coprime::ui {

/// One entry of a list. Its text must be safe to show.
struct Row {
    QIcon icon;
    QString title;
    QString detail{}; ///< A second line.
    QString state{};  ///< A few words at the far end, in the colour of the tone.
    Tone tone = Tone::Neutral;
};

/// Makes each row only when it is needed, so that a list of many thousands costs no more than a short one.
class RowModel : public QAbstractListModel {
public:
    using Source = std::function<Row(std::size_t)>;
    using QAbstractListModel::QAbstractListModel;

    void setRows(std::size_t count, Source source);

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }
    /// Besides the roles for text, Qt::UserRole gives the Row.
    QVariant data(const QModelIndex &index, int role) const override;

private:
    int m_count = 0;
    Source m_source;
};

/// A list of rows with an icon and two lines each.
class RowList : public QListView {
    Q_OBJECT
public:
    RowList(const char *objectName, const QString &spoken);

    /// `source` is called for as long as these rows are shown.
    void setRows(std::size_t count, RowModel::Source source);
    std::size_t count() const;
    std::optional<std::size_t> currentRow() const;
    void setCurrentRow(std::size_t row);

    /// Shown while there are no rows.
    void setPlaceholder(const QString &text);
    /// Gives each row a cross, which like the Delete key asks to remove it.
    void setRemovable();
    /// The height that shows this many rows.
    int heightFor(int rows) const;
    /// Little, so that it never pushes a verdict out of sight. It grows where there is room.
    QSize sizeHint() const override { return {QListView::sizeHint().width(), minimumHeight()}; }

signals:
    void currentRowChanged();
    void removalRequested(std::size_t row);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    class Painter;

    RowModel *m_model;
    QString m_placeholder;
    bool m_isRemovable = false;
};

} // namespace coprime::ui
