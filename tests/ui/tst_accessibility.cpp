#include "driver.h"

#include <QAccessible>
#include <QTabWidget>
#include <QTest>

namespace coprime::test {

class Accessibility : public QObject {
    Q_OBJECT

    /// What a screen reader could move to, beneath this node.
    static QList<QAccessibleInterface *> controlsIn(QAccessibleInterface *root)
    {
        QList<QAccessibleInterface *> controls;
        for (QList<QAccessibleInterface *> waiting{root}; !waiting.isEmpty();) {
            QAccessibleInterface *node = waiting.takeFirst();
            if (!node || node->state().invisible)
                continue;
            if (const auto *widget = qobject_cast<QWidget *>(node->object());
                widget && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() &&
                node->role() != QAccessible::PageTabList)
                controls << node;
            for (int index = 0; index < node->childCount(); ++index)
                waiting << node->child(index);
        }
        return controls;
    }

    static void press(int key, Qt::KeyboardModifiers modifiers = {})
    {
        QWidget *popup = QApplication::activePopupWidget();
        QTest::keyClick(popup ? popup : QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
    }

    static void turnTo(QWidget *control)
    {
        QCoreApplication::processEvents();
        control->activateWindow(); // As a window manager would.
        QTRY_COMPARE(QApplication::activeWindow(), control->window());
    }

    static void checkScreen(QWidget *window)
    {
        turnTo(window);
        QSet<QObject *> reached;
        for (int step = 0; step < 100; ++step) {
            press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        const auto controls = controlsIn(QAccessible::queryAccessibleInterface(window));
        QVERIFY(controls.size() >= 2);
        QSet<QString> shortcuts;
        for (const QAccessibleInterface *control : controls) {
            const QByteArray name = control->object()->objectName().toUtf8() + ", a " +
                                    control->object()->metaObject()->className();
            QVERIFY2(!control->text(QAccessible::Name).isEmpty(), "No name: " + name);
            // Arrow keys, not Tab, move among radio buttons.
            QVERIFY2(reached.contains(control->object()) || control->state().disabled ||
                         control->role() == QAccessible::RadioButton,
                     "Tab never reaches " + name);
            const QString shortcut = control->text(QAccessible::Accelerator);
            QVERIFY2(!shortcut.startsWith("Alt") || !shortcuts.contains(shortcut),
                     "Its shortcut is taken: " + name);
            shortcuts << shortcut;
        }
    }

    static void tabTo(Driver &user, const QString &name)
    {
        user.waitUntil(name + " to be usable", [&] { return user.find(name)->isEnabled(); });
        QWidget *control = user.find(name);
        turnTo(control);
        for (int step = 0; step < 100 && !control->hasFocus(); ++step)
            press(Qt::Key_Tab);
        QVERIFY2(control->hasFocus(), qPrintable(name));
    }

    static void push(Driver &user, const QString &name)
    {
        tabTo(user, name);
        press(Qt::Key_Space);
    }

    static void fill(Driver &user, const QString &name, const QString &text)
    {
        tabTo(user, name);
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    static void answerFileDialog(Driver &user, const Path &path)
    {
        fill(user, "fileDialog/fileNameEdit", toQString(path));
        if (QApplication::activePopupWidget())
            press(Qt::Key_Escape);
        press(Qt::Key_Return);
        user.expectGone("fileDialog");
    }

    static void open(Driver &user, const Path &file)
    {
        turnTo(&user.window());
        press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(user, file);
    }

private slots:
    void everyControlHasANameAndCanBeReached()
    {
        Driver ada("Ada");
        Driver bob("Bob");
        ada.know(bob);
        ada.drop({put(ada / "letter", "text")});
        ada.find("encryptTab/encrypt");
        auto *tabs = ada.find<QTabWidget>("tabs");
        for (int index = 0; index < tabs->count(); ++index) {
            turnTo(&ada.window());
            press(Qt::Key_1 + index, Qt::AltModifier);
            QCOMPARE(tabs->currentIndex(), index);
            checkScreen(&ada.window());
        }
        ada.trigger("openSettings");
        checkScreen(ada.find("settingsDialog"));
    }

    void theMainJobNeedsNoMouse()
    {
        const QString passphrase = "mellow quartz pigeon harbour";
        Driver ada;
        push(ada, "createKey");
        fill(ada, "keyWizard/name", "Ada");
        fill(ada, "email", "ada@example.org");
        press(Qt::Key_Return);
        fill(ada, "passphrase", passphrase);
        fill(ada, "repeated", passphrase);
        press(Qt::Key_Return);
        push(ada, "finish");
        ada.expect("ownName", "Ada");
        ada.restart();

        Driver bob("Bob");
        ada.know(bob);
        open(ada, put(ada / "letter", "Dear Bob"));
        fill(ada, "people", "Bob");
        ada.waitUntil("suggestions", [] { return QApplication::activePopupWidget() != nullptr; });
        press(Qt::Key_Return);
        ada.expect("peopleList", "Bob");
        push(ada, "encryptTab/encrypt");
        ada.expect("notice", ui::Tone::Good, "is encrypted");

        open(ada, ada / "letter.age");
        push(ada, "decryptTab/decrypt");
        answerFileDialog(ada, ada / "opened");
        fill(ada, "secretDialog/secret", passphrase);
        press(Qt::Key_Return);
        ada.waitUntil("the file", [&] { return exists(ada / "opened"); });
        QCOMPARE(contentOf(ada / "opened"), "Dear Bob");
    }
};

COPRIME_WINDOW_TEST(Accessibility)

} // namespace coprime::test

#include "tst_accessibility.moc"
