#pragma once

#include "support/testing.h"
#include "ui/main_window.h"
#include "ui/widgets/look.h"

#include <QApplication>

namespace coprime::test {

/// One person at their own window, with a home of their own. Each step waits until a user could take it,
/// and fails the test if that time never comes.
///
/// A control is named by its object name, after those of any containers: "shareDialog/copy". It must be
/// visible, and not behind a dialog; every control around it must have a name for a screen reader.
/// With COPRIME_SCREENSHOTS set to a folder, each step is pictured there.
class Driver {
public:
    /// With a name, the home starts with a key for it at NAME@example.org.
    explicit Driver(const QString &name = {}, const QString &passphrase = {});

    ui::MainWindow &window() { return *m_window; }
    store::Home home() const { return store::Home::under(m_folder.path()); }
    /// A name in the home folder.
    Path operator/(const Path &name) const { return m_folder / name; }
    /// Closes the window and opens a new one, as for the next day.
    void restart();
    /// Stores the other's key without the window's help.
    void know(Driver &other, bool isConfirmed = true);

    QWidget *find(const QString &name);
    template <typename Control>
    Control *find(const QString &name)
    {
        return &dynamic_cast<Control &>(*find(name));
    }
    /// Whether it shows right now.
    bool shows(const QString &name);

    void showTab(const QString &name);
    void click(const QString &name);
    /// An entry of a menu.
    void trigger(const QString &name);
    /// Replaces the text of a line or a box.
    void type(const QString &name, const QString &text);
    /// Chooses the entry of a list or a combo box that has these words.
    void select(const QString &name, const QString &words);
    /// Types into a PeoplePicker, and takes its only suggestion.
    void pick(const QString &name, const QString &typed);
    void drop(const std::vector<Path> &paths);
    /// Answers the file dialog.
    void chooseFile(const Path &path);
    /// Answers the question for a passphrase or a password.
    void giveSecret(const QString &secret);
    /// Fills the two lines of a NewPassphrase.
    void chooseSecret(const QString &secret);
    /// Drops a file of keys, and goes through with importing it.
    void import(const Path &file);
    /// The same for a key that came as text.
    void paste(const QString &text, const QString &name);

    /// Of a label, a notice, a line, a box or a list.
    QString textOf(const QString &name);
    void expect(const QString &name, const QString &words);
    /// For a notice.
    void expect(const QString &name, ui::Tone tone, const QString &words);
    void expectGone(const QString &name);
    void waitUntil(const QString &what, const std::function<bool()> &isSo);

private:
    QWidget *front() const;
    QWidget *lookUp(const QString &name) const;
    QWidget *usable(const QString &name);
    QString describeScreen() const;
    void picture(const QString &step) const;

    ScratchFolder m_folder;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace coprime::test

#define COPRIME_WINDOW_TEST(Class) COPRIME_TEST_IN(QApplication, Class)
