#include "commands.h"
#include "jobs/check_keys.h"

namespace coprime::cli {
namespace {

class CheckCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.argument("KEYFILE", m_request.files,
                        Tr::tr("Key files to check instead of your own keys and contacts"),
                        Syntax::Need::Optional);
        syntax.flag("--json", m_json, Tr::tr("Print JSON"));
        syntax.flag("--repair", m_repair,
                    Tr::tr("Rebuild the public file from the private key, if it is wrong"));
    }

    Exit run(Console &console) override
    {
        m_request.backend = console.options().backend;
        std::vector<jobs::CheckReport> reports = console.run(jobs::checkHealth, m_request);
        const auto publicFile = std::ranges::find_if(reports, &jobs::CheckReport::offersRebuild);
        if (publicFile != reports.end() && wantsRebuild(*publicFile, console)) {
            console.run(jobs::rebuildPublicKey);
            console.note(Tr::tr("Rebuilt %1.").arg(inQuotes(console.home().publicKey)));
            *publicFile = {publicFile->subject};
        }
        show(reports, console);
        if (std::ranges::any_of(reports, &jobs::CheckReport::offersRebuild))
            console.note(Tr::tr("“coprime-cli check --repair” rebuilds the public file."));
        return std::ranges::all_of(reports, &jobs::CheckReport::isOk) ? Exit::Done : Exit::Failed;
    }

private:
    bool wantsRebuild(const jobs::CheckReport &report, Console &console) const
    {
        return m_repair || (console.terminal().isInteractive() && !m_json &&
                            console.answers().confirm(report.subject + ": " + report.findings.front().text +
                                                      ' ' + Tr::tr("Rebuild it now?")));
    }

    void show(const std::vector<jobs::CheckReport> &reports, Console &console) const
    {
        QJsonArray items;
        QStringList lines;
        int soundContacts = 0;
        for (const jobs::CheckReport &report : reports) {
            QStringList findings;
            for (const jobs::Finding &finding : report.findings)
                findings << finding.text;
            if (m_json)
                items.append(
                    QJsonObject{{"subject", report.subject},
                                {"fingerprint", report.key ? QJsonValue(report.key->hex()) : QJsonValue()},
                                {"ok", report.isOk()},
                                {"findings", QJsonArray::fromStringList(findings)}});
            else if (report.isContact && findings.isEmpty())
                ++soundContacts;
            else
                lines << (QStringList{report.subject + ": " +
                                      (report.isOk() ? Tr::tr("good") : Tr::tr("NOT GOOD"))} +
                          findings)
                             .join("\n  ");
        }
        if (soundContacts > 0)
            lines << Tr::tr("Contacts with nothing to report: %1").arg(soundContacts);
        if (m_json)
            console.printJson(items);
        else
            console.print(lines.join('\n'));
    }

    jobs::HealthRequest m_request;
    bool m_json = false;
    bool m_repair = false;
};

} // namespace

CommandPointer makeCheck()
{
    return std::make_unique<CheckCommand>();
}

} // namespace coprime::cli
