#include "commands.h"
#include "core/report.h"
#include "jobs/edit_contacts.h"
#include "jobs/list_keys.h"

namespace coprime::cli {
namespace {

QString lineFor(const store::Person &person)
{
    return person.fingerprint.brief() + "  " + keywordFor(person.role).leftJustified(11) +
           person.keyText().leftJustified(10) + person.text() + " (" + describeStanding(person.standing) +
           ')';
}

class KeysCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.flag("--json", m_json, Tr::tr("Print JSON, with whole fingerprints"));
        syntax.argument("WHO", m_who, Tr::tr("Show this one in full"), Syntax::Need::Optional);
    }

    Exit run(Console &console) override
    {
        if (!m_who.isEmpty())
            return showOne(console.run(jobs::findPerson, m_who), console);
        const jobs::KeyList keys = console.run(jobs::listKeys);
        QJsonArray items;
        QStringList lines;
        for (const store::Person &person : keys.people) {
            if (m_json)
                items.append(toJson(person));
            else
                lines << lineFor(person);
        }
        if (m_json)
            console.printJson(items);
        else if (!lines.isEmpty())
            console.print(lines.join('\n'));
        if (!m_json && !keys.groups.empty())
            console.print(Tr::tr("Groups: %1").arg(visible(QMap(keys.groups).keys().join(", "))));
        if (!keys.current())
            console.note(Tr::tr("You have no key yet. “coprime-cli keygen” makes one."));
        if (keys.needsBackup)
            console.note(Tr::tr(
                "Your key has no backup yet. “coprime-cli export --format backup -o FILE” makes one."));
        if (!keys.legacyProblem.isEmpty())
            console.note(keys.legacyProblem);
        if (!keys.expiryWarning.isEmpty())
            console.note(keys.expiryWarning);
        return Exit::Done;
    }

private:
    Exit showOne(const store::Person &person, Console &console) const
    {
        if (m_json)
            console.printJson({toJson(person)});
        else
            console.print(describeFully(person) + "\n  " +
                          Tr::tr("Trust: %1").arg(describeStanding(person.standing)));
        return Exit::Done;
    }

    bool m_json = false;
    QString m_who;
};

} // namespace

CommandPointer makeKeys()
{
    return std::make_unique<KeysCommand>();
}

} // namespace coprime::cli
