#pragma once

#include "jobs/context.h"
#include "mail/heading.h"

#include <QStringList>

namespace coprime::jobs {

/// A mail that the user wants to send.
struct Draft {
    enum class Form {
        Attachment, ///< An age file for the recipients and the user, with a note in the clear.
        Smime,      ///< Always signed.
        Password,   ///< An age file under `password`.
        Zip,        ///< Under a generated password.
        // These two are not encrypted, so they have a fixed text and take no message and no files.
        MyKey,
        KeyRequest,
    };

    Form form = Form::Attachment;
    QStringList to{}; ///< Each a WHO, an address, or "Name <address>".
    QString subject{};
    QString message{};
    std::vector<Path> files{};
    bool sign = false;
    SecretBytes password{};
    QString from{}; ///< An address, if it is not that of the user's key.
};

struct MailRecipient {
    mail::Mailbox mailbox;
    QString who;                  ///< What names their key to resolveWho().
    Result<store::Person> person; ///< Or why there is no key for them.
};

/// Each once. Fails on text that is neither a known person with an address, nor one address.
std::vector<MailRecipient> findMailRecipients(const QStringList &to, Context &context);

} // namespace coprime::jobs
