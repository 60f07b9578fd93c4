#include "core/command.h"
#include "jobs/check_keys.h"

namespace coprime::cli {
namespace {

class CheckCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.flag("--json", m_json, Tr::tr("Print JSON"));
        syntax.flag("--repair", m_repair,
                    Tr::tr("Rebuild the public file from the private key, if it is wrong"));
    }

    Exit run(Console &console) override
    {
        std::vector<jobs::CheckReport> reports = console.run(jobs::checkKeyPair);
        if (const jobs::CheckReport &last = reports.back();
            last.offersRebuild && wantsRebuild(last, console)) {
            console.run(jobs::rebuildPublicKey);
            console.note(Tr::tr("Rebuilt %1.").arg(inQuotes(console.home().publicKey)));
            reports = console.run(jobs::checkKeyPair);
        }
        show(reports, console);
        if (reports.back().offersRebuild)
            console.note(Tr::tr("“coprime-cli check --repair” rebuilds it."));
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
        for (const jobs::CheckReport &report : reports) {
            QJsonArray findings;
            lines << report.subject + ": " + (report.isOk() ? Tr::tr("good") : Tr::tr("NOT GOOD"));
            for (const jobs::Finding &finding : report.findings) {
                findings.append(finding.text);
                lines << "  " + finding.text;
            }
            items.append(
                QJsonObject{{"subject", report.subject}, {"ok", report.isOk()}, {"findings", findings}});
        }
        if (m_json)
            console.printJson(items);
        else
            console.print(lines.join('\n'));
    }

    bool m_json = false;
    bool m_repair = false;
};

} // namespace

CommandPointer makeCheck()
{
    return std::make_unique<CheckCommand>();
}

} // namespace coprime::cli
