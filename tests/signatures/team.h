#pragma once

#include "support/office.h"

namespace coprime::test {

/// A working folder with the file `letter`, in which people start out knowing nobody. Its scripts have:
///
///     as NAME ARGUMENT...       the console in the home `homes/NAME`
///     hire NAME...              gives each a key, as NAME <NAME@example.org>
///     found NAME                gives NAME the authority "NAME CA", whose certificate is NAME-ca.crt
///     enrol BOSS NAME           has that authority certify NAME's key
///     accept NAME FILE          NAME imports the person or authority in the file, and trusts them
///     certify NAME ISSUER KIND [OPTION...]
///                               openssl makes NAME.crt for NAME.key, which it makes if it is missing.
///                               KIND is `person`, `authority`, `encryptor` or `server`; the options go to
///                               `openssl ca`, and ISSUER may be NAME itself
///     revoke NAME ISSUER [OPTION...]   openssl revokes NAME.crt, and writes ISSUER.crl
///     cms NAME [OPTION...]      openssl signs `letter` into letter.p7s
class Team {
public:
    Team();

    Path operator/(const Path &name) const { return m_folder / name; }
    /// Runs a script that stops at its first failure.
    Finished run(const QString &script) const;
    /// Runs a script that ends with a `verify` command, and returns "CONTENT TRUST EXIT-CODE", such as
    /// "intact confirmed 0". A missing field is "-".
    QString verdict(const QString &script) const;

private:
    ScratchFolder m_folder;
};

} // namespace coprime::test
