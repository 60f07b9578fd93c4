#include "commands.h"
#include "jobs/edit_contacts.h"

namespace coprime::cli {
namespace {

class RemoveCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("WHO", m_who, Tr::tr("A contact, an authority or a group"));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        console.note(console.run(jobs::removeContact, m_who));
        return Exit::Done;
    }

private:
    QString m_who;
};

} // namespace

CommandPointer makeRemove()
{
    return std::make_unique<RemoveCommand>();
}

} // namespace coprime::cli
