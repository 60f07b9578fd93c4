#include "commands.h"
#include "jobs/edit_contacts.h"

namespace coprime::cli {
namespace {

class GroupCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("NAME", m_request.name, Tr::tr("The group, which is made or replaced"));
        syntax.argument("WHO", m_request.members, Tr::tr("Its members; with none, they are listed"),
                        Syntax::Need::Optional);
        syntax.explain(Tr::tr("“coprime-cli remove NAME” removes a group."));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        const bool lists = m_request.members.isEmpty();
        QStringList lines;
        for (const store::Person &person :
             lists ? console.run(jobs::groupMembers, m_request.name) : console.run(jobs::setGroup, m_request))
            lines << person.text() + " (" + describeStanding(person.standing) + ')';
        if (lists)
            console.print(lines.join('\n'));
        else
            console.note(Tr::tr("The group %1 is now: %2.").arg(inQuotes(m_request.name), lines.join("; ")));
        return Exit::Done;
    }

private:
    jobs::GroupRequest m_request;
};

} // namespace

CommandPointer makeGroup()
{
    return std::make_unique<GroupCommand>();
}

} // namespace coprime::cli
