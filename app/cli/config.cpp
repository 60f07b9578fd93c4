#include "commands.h"
#include "jobs/edit_contacts.h"
#include "jobs/list_keys.h"
#include "jobs/settings.h"

namespace coprime::cli {
namespace {

class ConfigCommand : public Command {
public:
    void describe(Syntax &syntax) override
    {
        syntax.option("--always-include", "WHO", m_always,
                      Tr::tr("Encrypt every file to them too, such as a recovery key"));
        syntax.flag("--no-always-include", m_nobody, Tr::tr("Include nobody automatically but yourself"));
        syntax.exclude("--always-include", "--no-always-include");
        syntax.explain(
            Tr::tr("Here --backend is saved as the default. With no options, the settings are shown."));
    }

    Exit run(Console &console) override
    {
        store::Settings settings = console.run(jobs::applySettings);
        if (console.options().backend) {
            settings.backend = *console.options().backend;
            console.run(jobs::saveSettings, settings);
        }
        if (m_nobody || !m_always.isEmpty())
            console.run(jobs::setAlwaysIncluded, m_always);

        const jobs::KeyList keys = console.run(jobs::listKeys);
        console.print("backend: " + store::keywordFor(settings.backend));
        for (const pki::Fingerprint &fingerprint : keys.alwaysIncluded) {
            const auto person = std::ranges::find(keys.people, fingerprint, &store::Person::fingerprint);
            console.print("always-include: " +
                          (person == keys.people.end() ? fingerprint.hex() : person->text()));
        }
        return Exit::Done;
    }

private:
    QStringList m_always;
    bool m_nobody = false;
};

} // namespace

CommandPointer makeConfig()
{
    return std::make_unique<ConfigCommand>();
}

} // namespace coprime::cli
