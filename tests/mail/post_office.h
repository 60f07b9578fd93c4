#pragma once

#include "support/office.h"

namespace coprime::test {

/// An office with the file `report`. Its scripts also have:
///
///     ada.key, ada.crt, bob.key, bob.crt   as other programs read them
///     entity                               a MIME entity with the text "Dear Bob," and `report` attached
///     seal, sign [OPTION...]               filters: `openssl cms` encrypts for Bob, or signs as Ada
///     read_mail MAIL FOLDER                read_mail.py
///     newcomer NAME ADDRESS                a console `new`, whose key has that name
class PostOffice : public Office {
public:
    PostOffice();

    Finished run(const QString &script) const;
    /// What Bob's `verify` says of a file: "CONTENT TRUST EXIT-CODE", where a missing field is "-".
    QString verdictOn(const QString &file) const;
};

/// The start of `report`, which no mail may hold in the clear.
constexpr const char *reportMark = "The figures are confidential. The figures are confidential. ";

} // namespace coprime::test
