#include "commands.h"
#include "core/report.h"
#include "jobs/keys/key_life.h"

namespace coprime::cli {
namespace {

class UseCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("KEY", m_who, Tr::tr("The start of the fingerprint of one of your retired keys"));
        syntax.explain(Tr::tr("Your present key is retired, and still opens old files."));
    }

    Exit run(Console &console) override
    {
        console.note(Tr::tr("Your current key:") + '\n' + describeFully(console.run(jobs::useKey, m_who)));
        return Exit::Done;
    }

private:
    QString m_who;
};

} // namespace

CommandPointer makeUse()
{
    return std::make_unique<UseCommand>();
}

} // namespace coprime::cli
