#include "commands.h"
#include "core/secret_export.h"
#include "jobs/keys/key_life.h"

namespace coprime::cli {
namespace {

class DeleteKeyCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("KEY", m_who, Tr::tr("The start of the fingerprint of one of your own keys"));
        syntax.option("--backup", "OUT", m_backup,
                      Tr::tr("First write a backup of all your keys to this file"));
        syntax.explain(Tr::tr("It says what will no longer open, and asks. In a script, --yes answers."));
    }

    Exit run(Console &console) override
    {
        Answers &answers = console.answers();
        const bool canAsk = console.terminal().isInteractive() && !console.options().given.yes;
        if (!m_backup.empty()) {
            console.run(jobs::planDeletion, m_who); // Fails before a password is chosen in vain.
            backUp(console);
        }
        const jobs::KeyDeletion plan = console.run(jobs::planDeletion, m_who);
        console.terminal().say(plan.consequence);
        if (m_backup.empty() && canAsk && answers.confirm(Tr::tr("Make a backup first?"))) {
            m_backup = toPath(answers.text({}, Tr::tr("File for the backup"), "--backup"));
            backUp(console);
        }
        if (!answers.confirm(Tr::tr("Delete this key for good?")))
            fail(ErrorCode::Refused, Tr::tr("Nothing was deleted."),
                 m_backup.empty() ? Tr::tr("--backup makes a backup first.") : QString());
        console.note(console.run(jobs::deleteKey, plan.key.fingerprint));
        return Exit::Done;
    }

private:
    void backUp(Console &console) const
    {
        runSecretExport({jobs::SecretFormat::Backup, {}, console.destination(m_backup)}, console);
    }

    QString m_who;
    Path m_backup;
};

} // namespace

CommandPointer makeDeleteKey()
{
    return std::make_unique<DeleteKeyCommand>();
}

} // namespace coprime::cli
