#include "core/command.h"
#include "jobs/import_keys.h"
#include "jobs/mail/accept_keys.h"
#include "jobs/mail/open_mail.h"

namespace coprime::cli {
namespace {

class ImportCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument(
            "FILE", m_request.files,
            Tr::tr("Public keys, certificates, revocation lists or a team file; - is standard input"));
        syntax.option("--name", "NAME", m_request.identity.name, Tr::tr("Your own name for the person"));
        syntax.option("--email", "ADDRESS", m_request.identity.email,
                      Tr::tr("Their address, for a key that comes without one"));
        syntax.flag("--mine", m_request.isMine,
                    Tr::tr("Use a certificate for your key even if it changes your name or issuer"));
        syntax.explain(
            Tr::tr("Importing grants nothing. Compare fingerprints, then run “coprime-cli trust WHO”."));
    }

    Exit run(Console &console) override
    {
        const bool isMail = m_request.files.size() == 1 && jobs::isMailFile(m_request.files.front());
        for (const jobs::Imported &item : isMail ? console.run(jobs::importFromMail, m_request.files.front())
                                                 : console.run(jobs::importKeys, m_request))
            console.note(item.text);
        return Exit::Done;
    }

private:
    jobs::ImportRequest m_request;
};

} // namespace

CommandPointer makeImport()
{
    return std::make_unique<ImportCommand>();
}

} // namespace coprime::cli
