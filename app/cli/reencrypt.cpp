#include "jobs/files/reencrypt.h"
#include "commands.h"
#include "core/file_report.h"

namespace coprime::cli {
namespace {

class ReencryptCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("PATH", m_request.inputs,
                        Tr::tr("age files, or folders with age files beneath them"));
        syntax.option("-r,--recipient", "WHO", m_request.to,
                      Tr::tr("The only readers besides you; may repeat"));
        syntax.option("--add", "WHO", m_request.add, Tr::tr("Keep the readers, and add this one"));
        syntax.option("--remove", "WHO", m_request.remove, Tr::tr("Keep the readers, but not this one"));
        syntax.flag("--no-self", m_leavesSelfOut, Tr::tr("Leave yourself out"));
        syntax.flag("-p,--password", m_usesPassword, Tr::tr("Use a password instead of keys"));
        syntax.option("--new-password-file", "FILE", m_newPasswordFile,
                      Tr::tr("That password, if --password-file holds the old one"));
        describeKeyFiles(syntax, m_request.keyFiles);
        syntax.option("-o,--output", "OUT", m_request.placement.named,
                      Tr::tr("The output, or the folder for several"));
        syntax.explain(
            Tr::tr("Without -o, each file is replaced where it is. With no options it keeps its readers,\n"
                   "and moves from your retired keys to your current one."));
        syntax.explain(whoHelp());
    }

    Exit run(Console &console) override
    {
        m_request.placement.replace = console.options().force;
        m_request.includeSelf = !m_leavesSelfOut;
        if (!m_newPasswordFile.empty())
            m_request.password = console.answers().newSecret(jobs::SecretKind::FilePassword,
                                                             m_newPasswordFile, "--new-password-file");
        else if (m_usesPassword)
            m_request.password = console.answers().newSecret(jobs::SecretKind::FilePassword);
        std::shared_ptr<const jobs::Audience> shown;
        return reportEach(
            console, console.runOnFiles(jobs::reencryptFiles, m_request),
            [&](const QString &name, const jobs::ReencryptedFile &file) {
                if (std::exchange(shown, file.audience) != file.audience)
                    noteAudience(console, *file.audience);
                noteOutput(console, name, file.output);
                if (!file.dropped.isEmpty())
                    console.terminal().say(
                        Tr::tr("%1: these can no longer open it: %2.").arg(name, file.dropped.join("; ")));
                return Exit::Done;
            });
    }

private:
    jobs::ReencryptRequest m_request;
    Path m_newPasswordFile;
    bool m_leavesSelfOut = false;
    bool m_usesPassword = false;
};

} // namespace

CommandPointer makeReencrypt()
{
    return std::make_unique<ReencryptCommand>();
}

} // namespace coprime::cli
