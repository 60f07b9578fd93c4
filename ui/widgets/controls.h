// Makes the plain controls, so that each has an object name and an accessible name, and shows only plain
// text.
#pragma once

#include "io/message.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QPlainTextEdit;

namespace coprime::ui {

using Action = std::function<void()>;

/// Between controls that belong together, and between and around groups of them.
constexpr int smallGap = 8;
constexpr int largeGap = 16;

void setNames(QWidget *control, const char *objectName, const QString &spoken);

template <typename Control>
Control *named(Control *control, const char *objectName, const QString &spoken)
{
    setNames(control, objectName, spoken);
    return control;
}

/// These wrap their words.
QLabel *label(const QString &text = {}, const char *objectName = "");
QLabel *mutedLabel(const QString &text = {}, const char *objectName = "");
QLabel *heading(const QString &text = {}, const char *objectName = "", qreal scale = 1);

QPushButton *button(const char *objectName, const QString &text, const Action &action);
/// The one button that does what a tab or dialog is for.
QPushButton *primaryButton(const char *objectName, const QString &text, const Action &action);
/// A button whose menu() is filled with addEntry().
QPushButton *menuButton(const char *objectName, const QString &text);
QAction *addEntry(QMenu *menu, const char *objectName, const QString &text, const Action &action);
QCheckBox *checkBox(const char *objectName, const QString &text, bool isChecked = false);
QLineEdit *lineEdit(const char *objectName, const QString &spoken, const QString &placeholder = {});
QComboBox *comboBox(const char *objectName, const QString &spoken, const QStringList &choices);
/// It leaves dropped files to the window, and the Tab key to the focus.
QPlainTextEdit *textBox(const char *objectName, const QString &spoken, const QString &placeholder = {});
/// Unlike toPlainText(), this keeps no-break spaces.
QString exactTextOf(const QPlainTextEdit *box);
QWidget *picture(const QIcon &icon, int size);
void setPicture(QWidget *picture, const QIcon &icon);

/// A part of a row or column: a widget, a layout, a gap in pixels, or `stretch`.
class Part {
public:
    Part(QWidget *widget, int growth = 0) : m_widget(widget), m_amount(growth) {}
    Part(QLayout *layout, int growth = 0) : m_layout(layout), m_amount(growth) {}
    constexpr Part(int gap) : m_amount(gap) {}

    void addTo(QBoxLayout *box) const;

private:
    QWidget *m_widget = nullptr;
    QLayout *m_layout = nullptr;
    int m_amount;
};
constexpr Part stretch(-1);

QBoxLayout *row(std::initializer_list<Part> parts, int gap = smallGap);
QBoxLayout *column(std::initializer_list<Part> parts, int gap = smallGap);
QFormLayout *form(std::initializer_list<std::pair<QString, QWidget *>> fields);
/// Turns a layout into a widget, which can be hidden or disabled as a whole.
QWidget *boxed(QLayout *layout);
/// The same on a raised, rounded ground.
QWidget *card(QLayout *layout);
/// Lets the content scroll when the window is too small for it.
QWidget *scrolling(QWidget *content);

/// A row of radio buttons, of which the first is chosen at first.
class Choice : public QWidget {
    Q_OBJECT
public:
    /// Each option has an object name and a text.
    Choice(std::initializer_list<std::pair<const char *, QString>> options);

    int chosen() const;
    void choose(int option);
    void setOptionEnabled(int option, bool isEnabled);

signals:
    void changed();

private:
    QButtonGroup *m_options;
};

/// The fixed-width font, at a multiple of the size of ordinary text.
QFont fixedFont(qreal scale = 1);

QString dateText(const QDateTime &time);
QString sizeText(std::uint64_t bytes);
/// For `Tr::tr("%Ln files", nullptr, countOf(files))`.
int countOf(const auto &items)
{
    return static_cast<int>(std::size(items));
}

} // namespace coprime::ui
