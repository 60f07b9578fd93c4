#pragma once

#include <QString>

namespace coprime::pki {

/// Whom a key is said to belong to. From outside, either part may be empty or hold any character.
struct Identity {
    QString name;
    QString email;

    /// Tidies what a user typed for a new certificate, and fails with Usage if it cannot stand in one.
    static Identity checked(const QString &name, const QString &email);
    static QString checkedName(const QString &name);
    static QString checkedEmail(const QString &email);

    /// "Name <email>", safe to show.
    QString text() const;

    bool operator==(const Identity &other) const
    {
        return name == other.name && email.compare(other.email, Qt::CaseInsensitive) == 0;
    }
};

} // namespace coprime::pki
