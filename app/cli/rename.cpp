#include "commands.h"
#include "jobs/edit_contacts.h"

namespace coprime::cli {
namespace {

class RenameCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("WHO", m_request.who, Tr::tr("A contact"));
        syntax.option("--name", "NAME", m_request.identity.name, Tr::tr("Your own name for the person"));
        syntax.option("--email", "ADDRESS", m_request.identity.email,
                      Tr::tr("Their address, for a key that comes without one"));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        console.note(Tr::tr("The contact is now %1.").arg(console.run(jobs::renamePerson, m_request).text()));
        return Exit::Done;
    }

private:
    jobs::RenameRequest m_request;
};

} // namespace

CommandPointer makeRename()
{
    return std::make_unique<RenameCommand>();
}

} // namespace coprime::cli
