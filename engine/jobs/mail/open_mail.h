#pragma once

#include "jobs/files/decryptor.h"
#include "jobs/mail/opened_mail.h"
#include "jobs/mail/smime_layers.h"

namespace coprime::jobs {

/// Whether a file that starts like this is a mail, or S/MIME's enveloped data. It loads no library.
bool beginsAsMail(ByteView start);
bool isMailFile(const Path &path);

/// Opens any number of mails, and asks the user as seldom as it can. Safe on several threads at once.
class MailOpener {
public:
    MailOpener(const std::vector<Path> &keyFiles, Context &context)
        : m_context(context), m_smime(keyFiles, context), m_files({keyFiles}, context)
    {
    }

    /// A mail, or the signed or enveloped CMS of one. The path only gives a name to content that has none.
    OpenedMail open(Source &source, const Path &path);

private:
    class Reading;

    Context &m_context;
    SmimeUnwrapper m_smime;
    Decryptor m_files;
};

/// Decrypts and checks a mail, with the key files or else the user's keys. Nothing is written to disk.
OpenedMail openMail(const Path &file, const std::vector<Path> &keyFiles, Context &context);

/// Fails with OverLimit at once if the file is too large for a mail.
mail::Content readMail(Source &source, const Path &path);

} // namespace coprime::jobs
