#include "commands.h"
#include "core/file_report.h"
#include "io/input_file.h"
#include "io/text.h"
#include "jobs/mail/send_mail.h"

namespace coprime::cli {
namespace {

class MailCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("PATH", m_draft.files, Tr::tr("Files or folders to attach"), Syntax::Need::Optional);
        syntax.option("--to", "WHO", m_draft.to, Tr::tr("A recipient, or an address; may repeat"));
        syntax.option("--from", "ADDRESS", m_draft.from,
                      Tr::tr("The sender, if not the address of your key"));
        syntax.option("--subject", "S", m_draft.subject, Tr::tr("The subject, which anyone can read"));
        syntax.option("--body", "TEXT", m_draft.message, Tr::tr("The message, which is encrypted"));
        syntax.option("--body-file", "F", m_bodyFile, Tr::tr("The same from a file; - is standard input"));
        syntax.exclude("--body", "--body-file");
        syntax.flag("-s,--sign", m_draft.sign, Tr::tr("Sign as well"));
        describeForms(syntax);
        syntax.option("--save", "FILE.eml", m_savedAs, Tr::tr("Save the mail instead of sending it"));
        syntax.option("--smtp", "URL", m_url, Tr::tr("Send through smtps://HOST or smtp://HOST:587"));
        syntax.option("--smtp-user", "U", m_user, Tr::tr("Log in as this user"));
        syntax.option("--smtp-password-file", "F", m_passwordFile, Tr::tr("First line: the user's password"));
        syntax.option("--smtp-ca", "FILE", m_authorities,
                      Tr::tr("Trust only these certificates for the server"));
        syntax.option("--smtp-timeout", "SECONDS", m_patience,
                      Tr::tr("How long the server may stay silent (20)"));
        syntax.flag("--smtp-plain", m_isPlain, Tr::tr("Use no TLS; only for a server on this computer"));
        syntax.exclude("--save", "--smtp");
        syntax.exclude("--smtp-plain", "--smtp-ca");
        syntax.explain(Tr::tr("With neither --save nor --smtp, the mail opens in your mail program.\n"
                              "Addresses, the subject and the names of attachments stay readable."));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        completeDraft(console);
        if (m_url.isEmpty() &&
            (!m_user.isEmpty() || !m_passwordFile.empty() || !m_authorities.empty() || m_isPlain))
            fail(ErrorCode::Usage, Tr::tr("The options for a mail server need --smtp."));
        const jobs::PreparedMail mail = deliver(console);
        noteAudience(console, mail.audience);
        showZipPassword(console, mail.audience.zipPassword, !m_savedAs.empty() && isDirectOutput(m_savedAs));
        return Exit::Done;
    }

private:
    using Form = jobs::Draft::Form;

    struct FormFlag {
        const char *name;
        Form form;
        QString help;
        bool isGiven = false;
    };

    void describeForms(Syntax &syntax)
    {
        for (FormFlag &flag : m_forms) {
            syntax.flag(flag.name, flag.isGiven, flag.help);
            for (const FormFlag &earlier : std::span(m_forms.data(), &flag))
                syntax.exclude(earlier.name, flag.name);
        }
    }

    void completeDraft(Console &console)
    {
        constexpr std::size_t largestBody = 16 << 20;
        for (const FormFlag &flag : m_forms) {
            if (flag.isGiven)
                m_draft.form = flag.form;
        }
        if (m_draft.to.isEmpty())
            m_draft.to << console.answers().text({}, Tr::tr("To"), "--to");
        if (!m_bodyFile.empty())
            m_draft.message = decodeText(readFile(m_bodyFile, largestBody));
        if (m_draft.form == Form::Password)
            m_draft.password = console.answers().newSecret(jobs::SecretKind::FilePassword);
        else if (!console.options().given.passwordFile.empty())
            fail(ErrorCode::Usage, Tr::tr("--password-file has no use here without --password."));
    }

    jobs::PreparedMail deliver(Console &console) const
    {
        jobs::PreparedMail mail;
        if (!m_url.isEmpty()) {
            mail = console.runOnFiles(jobs::sendMail, m_draft, login(console));
            console.note(Tr::tr("Sent to %1.").arg(mail::namesOf(mail.heading.to)));
        } else if (!m_savedAs.empty()) {
            if (!m_bodyFile.empty()) {
                FileGuard guard;
                guard.protect(m_bodyFile);
                guard.checkOutput(m_savedAs);
            }
            mail = console.runOnFiles(jobs::saveMail, m_draft, console.destination(m_savedAs));
            if (!isStandardStream(m_savedAs))
                console.note(Tr::tr("Saved as %1.").arg(inQuotes(m_savedAs)));
        } else {
            mail = console.runOnFiles(jobs::handOverMail, m_draft);
            console.note(Tr::tr("The mail is open in your mail program: press Send there."));
            if (!mail.attachments.isEmpty())
                console.note(
                    Tr::tr("If the attachment is missing, add it from %1.").arg(inQuotes(mail.folder)));
        }
        return mail;
    }

    mail::Login login(Console &console) const
    {
        using Security = mail::Server::Security;
        mail::Server server = mail::Server::fromUrl(m_url);
        server.user = m_user;
        server.authorities = m_authorities;
        server.patience = std::chrono::seconds(std::max(1U, m_patience));
        if (m_isPlain && server.security == Security::Tls)
            fail(ErrorCode::Usage, Tr::tr("--smtp-plain does not go with smtps:// or port 465."));
        if (m_isPlain)
            server.security = Security::None;
        else if (server.security == Security::StartTls && server.isLoopback() && m_user.isEmpty() &&
                 m_authorities.empty())
            server.security = Security::StartTlsIfOffered;
        server.check();
        return {server, password(console, server)};
    }

    SecretBytes password(Console &console, const mail::Server &server) const
    {
        if (m_user.isEmpty() && !m_passwordFile.empty())
            fail(ErrorCode::Usage, Tr::tr("--smtp-password-file needs --smtp-user."));
        if (m_user.isEmpty())
            return {};
        if (!m_passwordFile.empty())
            return console.answers().firstLineOf(m_passwordFile);
        if (!console.terminal().isInteractive())
            fail(ErrorCode::Usage, Tr::tr("A password is needed."),
                 Tr::tr("Give it with %1.").arg("--smtp-password-file"));
        return console.terminal().ask(Tr::tr("Password for %1 at %2: ").arg(visible(m_user), server.text()),
                                      Terminal::Echo::Off);
    }

    jobs::Draft m_draft;
    std::array<FormFlag, 5> m_forms{{
        {"--smime", Form::Smime, Tr::tr("Send S/MIME, signed and encrypted, for an ordinary mail program")},
        {"--password", Form::Password, Tr::tr("Use a password, which you pass on another way")},
        {"--zip", Form::Zip, Tr::tr("Attach a ZIP that 7-Zip opens, and print its generated password")},
        {"--my-key", Form::MyKey, Tr::tr("Send only your public key")},
        {"--ask-key", Form::KeyRequest, Tr::tr("Ask for their public key")},
    }};
    Path m_bodyFile;
    Path m_savedAs;
    QString m_url;
    QString m_user;
    Path m_passwordFile;
    Path m_authorities;
    unsigned m_patience = static_cast<unsigned>(mail::Server().patience.count());
    bool m_isPlain = false;
};

} // namespace

CommandPointer makeMail()
{
    return std::make_unique<MailCommand>();
}

} // namespace coprime::cli
