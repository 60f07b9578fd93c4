#include "commands.h"
#include "jobs/keys/key_life.h"

namespace coprime::cli {
namespace {

class PasswdCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.option("--new-passphrase-file", "FILE", m_newFile, Tr::tr("First line: the new passphrase"));
        syntax.flag("--no-passphrase", m_noPassphrase, Tr::tr("Leave your keys unprotected"));
        syntax.exclude("--new-passphrase-file", "--no-passphrase");
        syntax.explain(Tr::tr("It changes for all of your keys at once. An authority keeps its own."));
    }

    Exit run(Console &console) override
    {
        jobs::PassphraseChange change{console.run(jobs::askPresentPassphrase), {}};
        if (!m_noPassphrase)
            change.fresh = console.answers().newSecret(jobs::SecretKind::OwnPassphrase, m_newFile,
                                                       "--new-passphrase-file");
        console.note(console.run(jobs::changePassphrase, change));
        return Exit::Done;
    }

private:
    Path m_newFile;
    bool m_noPassphrase = false;
};

} // namespace

CommandPointer makePasswd()
{
    return std::make_unique<PasswdCommand>();
}

} // namespace coprime::cli
