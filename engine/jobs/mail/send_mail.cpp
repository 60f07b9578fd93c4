#include "jobs/mail/send_mail.h"

#include "io/message.h"
#include "jobs/files/batch_runner.h"
#include "jobs/mail/composition.h"
#include "mail/buffer.h"
#include "mail/mail_program.h"
#include "mail/smtp.h"

namespace coprime::jobs {
namespace {

PreparedMail reportOn(const Draft &draft, const Composition &composition)
{
    PreparedMail report{composition.heading(), composition.audience(), {}};
    for (const mail::Attachment &attachment : composition.attachments()) {
        if (draft.form != Draft::Form::Smime)
            report.attachments << visible(attachment.name);
    }
    return report;
}

} // namespace

PreparedMail sendMail(const Draft &draft, const mail::Login &login, Context &context)
{
    login.server.check();
    Draft addressed = draft;
    if (draft.from.isEmpty() && context.directory().ownKeys().empty() && mail::readMailbox(login.server.user))
        addressed.from = login.server.user;
    const Composition composition(addressed, context);
    if (composition.heading().from.empty())
        fail(ErrorCode::Usage, Tr::tr("The mail has no sender."),
             Tr::tr("Give your address, or make a key."));
    // A server is told the size first.
    mail::Buffer whole;
    composition.write(whole);
    context.progress().throwIfCancelled();
    mail::sendBySmtp(login, composition.heading(), whole.bytes(), context.progress());
    return reportOn(draft, composition);
}

PreparedMail saveMail(const Draft &draft, const Destination &destination, Context &context)
{
    FileGuard guard = context.storeGuard();
    for (const Path &file : draft.files)
        guard.protect(file);
    for (const QString &who : draft.to) {
        if (!isFolder(toPath(who)))
            guard.protect(toPath(who));
    }
    guard.checkOutput(destination.path);
    OutputFile file(destination.path, {.mode = 0666, .replace = destination.replace});
    const Composition composition(draft, context);
    composition.write(file);
    context.progress().throwIfCancelled();
    file.commit();
    return reportOn(draft, composition);
}

PreparedMail handOverMail(const Draft &draft, Context &context)
{
    if (draft.form == Draft::Form::Smime)
        fail(
            ErrorCode::Usage, Tr::tr("A mail program cannot be handed a finished S/MIME mail."),
            Tr::tr(
                "Send it through your mail server, save it as an .eml file, or send an encrypted attachment."));
    const Composition composition(draft, context);
    const Path folder =
        mail::openInMailProgram(composition.heading(), composition.note(), composition.attachments(),
                                context.home().dataFolder / "outbox");
    PreparedMail report = reportOn(draft, composition);
    report.folder = folder;
    return report;
}

void testMailLogin(const mail::Login &login, Context &context)
{
    mail::testLogin(login, context.progress());
}

} // namespace coprime::jobs
