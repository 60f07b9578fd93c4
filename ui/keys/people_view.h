#pragma once

#include "store/person.h"
#include "ui/widgets/controls.h"

namespace coprime::ui {

class Notice;
class RowList;
class Workspace;
struct Row;

/// The searchable list of groups, people, authorities and earlier keys, with buttons for the current one.
class PeopleView : public QWidget {
    Q_OBJECT
public:
    /// Failures are shown in `notice`.
    PeopleView(Workspace &workspace, Notice *notice);

    /// Makes this key the current one, as soon as it is in the list.
    void select(const pki::Fingerprint &fingerprint);

signals:
    void importWanted();
    void pastingWanted();
    void encryptionWanted(const QString &who);

private:
    struct Entry {
        QString who;
        const store::Person *person = nullptr; ///< In the workspace's list. Null for a group.
    };

    void showEntries();
    Row rowForEntry(const Entry &entry) const;
    const Entry *current() const;
    void updateButtons();
    void open();
    void remove();

    Workspace &m_workspace;
    Notice *m_notice;
    QLineEdit *m_search;
    RowList *m_list;
    QPushButton *m_encrypt;
    QPushButton *m_use;
    QPushButton *m_open;
    QPushButton *m_rename;
    QPushButton *m_remove;
    std::vector<Entry> m_entries;
    QString m_selected;
};

} // namespace coprime::ui
