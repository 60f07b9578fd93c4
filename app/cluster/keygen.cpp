#include "commands.h"

#include "base/core_limit.h"
#include "batch/passphrase_list.h"
#include "batch/table.h"
#include "io/csv.h"
#include "io/folder.h"
#include "jobs/authority.h"
#include "jobs/create_key.h"

#include <sys/stat.h>

namespace coprime::cluster {
namespace {

pki::Identity personIn(const Task &task)
{
    return {QString::fromUtf8(task.fields.at(0)), QString::fromUtf8(task.fields.at(1))};
}

/// The private file goes last, because it decides what a later run finds.
void writeKeyFiles(const store::OwnKey &key, const Path &folder)
{
    const store::Home home = store::Home::under(folder);
    writeFile(home.publicKey, key.publicPem(), {.mode = 0644, .replace = true});
    writeFile(home.privateKeys, key.pem(), {.mode = 0600, .replace = true});
}

Fields valuesOf(const store::OwnKey &key)
{
    const pki::Certificate &certificate = key.certificate();
    return {key.publicKey().fingerprint().hex().toUtf8(),
            certificate.isSelfIssued() ? "" : asTextCell(certificate.issuer().text()).toUtf8()};
}

class KeygenCommand : public BatchCommand {
public:
    KeygenCommand() : BatchCommand("keygen", {"row", "name", "email", "fingerprint", "certified_by"}) {}

private:
    void describeOwn(cli::Syntax &syntax) override
    {
        syntax.argument("PEOPLE", m_people,
                        Tr::tr("A CSV file with the columns name, email and optionally passphrase"));
        cli::describeKeySize(syntax, m_bits);
        syntax.flag("--certify", m_certifies, Tr::tr("Have your authority certify each key"));
        syntax.option("-o,--output", "FOLDER", m_folder,
                      Tr::tr("Gets EMAIL/.rsaprivate and EMAIL/.rsapublic"));
        syntax.option("--passphrases", "FILE", m_passphrases,
                      Tr::tr("Lists the generated passphrases; FOLDER.passphrases.csv by default"));
    }

    Path read(Run &run) override
    {
        if (m_folder.empty())
            fail(ErrorCode::Usage, Tr::tr("Name a folder for the results with -o."));
        m_folder = wholePath(m_folder);
        if (m_passphrases.empty())
            m_passphrases = m_folder.native() + ".passphrases.csv";
        if (isDirectOutput(m_passphrases))
            fail(ErrorCode::Usage, Tr::tr("The passphrases must go to a file, which a later run can read."));
        run.guard.protect(m_people);
        run.guard.checkOutput(m_passphrases);
        run.guard.protect(m_passphrases);

        const std::vector<Column> columns{{{"name", "fullname", "displayname"}},
                                          {{"email", "emailaddress", "mail"}},
                                          {{"passphrase", "password"}, false}};
        std::map<QString, std::size_t> rowOfAddress;
        readTable(m_people, columns, [&](const TableRow &row) {
            const Item &item = run.items.emplace_back(itemFor(row));
            const QString address = personIn(item.task).email;
            if (const auto [other, isNew] = rowOfAddress.emplace(address.toLower(), row.number); !isNew)
                fail(ErrorCode::Usage,
                     Tr::tr("%1 is also in row %2.").arg(inQuotes(address), QString::number(other->second)));
        });
        if (m_certifies)
            m_certifier.emplace(run.context);
        run.setup = {QByteArray::number(m_bits)};
        return m_folder;
    }

    static Item itemFor(const TableRow &row)
    {
        const pki::Identity person =
            pki::Identity::checked(row.text(0).replace(QChar::Nbsp, ' '), row.text(1));
        if (person.email.contains('/') || person.email.size() > 254)
            fail(ErrorCode::Usage, Tr::tr("%1 cannot be the name of a folder.").arg(inQuotes(person.email)));
        if (asText(row.cells[2]).find('\n') != std::string_view::npos)
            fail(ErrorCode::Usage, Tr::tr("The passphrase holds a line break, so nobody could type it."));
        return {.cells = {QString::number(row.number), asTextCell(person.name), asTextCell(person.email)},
                .task = {{person.name.toUtf8(), person.email.toUtf8()}, jobs::toNfc(row.cells[2])}};
    }

    void prepare(Run &run) override
    {
        PassphraseList passphrases(m_passphrases);
        if (mkdir(m_folder.c_str(), 0700) != 0 && errno != EEXIST)
            failToWrite(m_folder);
        syncFolder(folderOf(m_folder));
        sweepStaging(m_folder);
        for (const Path &earlier : std::filesystem::directory_iterator(m_folder))
            m_earlier[toQString(earlier.filename()).toLower()] = earlier;
        parallelFor(run.items.size(), coreCount(),
                    [&](std::size_t index) { findEarlierKey(run.items[index]); });

        for (Item &item : run.items) {
            if (item.isToHandOut() && item.task.secret.empty())
                item.task.secret = passphrases.passphraseFor(personIn(item.task));
            else if (item.isToHandOut())
                passphrases.remove(personIn(item.task));
        }
        passphrases.save();
        if (!passphrases.isEmpty())
            run.console.note(Tr::tr("The generated passphrases are in %1.").arg(inQuotes(m_passphrases)));
    }

    Path folderFor(const Item &item) const
    {
        const QString address = personIn(item.task).email;
        const auto earlier = m_earlier.find(address.toLower());
        return earlier == m_earlier.end() ? m_folder / toPath(address) : earlier->second;
    }

    store::OwnKey keyOf(const Item &item) const
    {
        const store::OwnKeys keys = store::loadOwnKeys(store::Home::under(folderFor(item)));
        if (keys.size() != 1 || keys.front().certificate().identity() != personIn(item.task))
            fail(ErrorCode::Refused,
                 Tr::tr("%1 holds something other than this person's key, and was left as it is.")
                     .arg(inQuotes(folderFor(item))),
                 Tr::tr("Move it away to get a new key."));
        return keys.front();
    }

    void findEarlierKey(Item &item) const
    {
        if (!store::isPresent(folderFor(item)))
            return;
        item.status = Item::Status::Earlier;
        if (const auto found = attempt([&] { item.values = valuesOf(keyOf(item)); }); !found)
            item.fail(coprime::describe(found.error()));
    }

    /// The folder appears with both files or not at all.
    void save(Item &item) override
    {
        const store::OwnKey key = store::parseOwnKeys(asBytes(item.values.value(0).toStdString())).front();
        item.values = valuesOf(key);
        const StagingFolder staging(m_folder, folderFor(item));
        const Path staged = staging.path() / "key";
        if (mkdir(staged.c_str(), 0700) != 0)
            failToWrite(folderFor(item));
        writeKeyFiles(key, staged);
        moveWithoutReplacing(staged, folderFor(item));
        syncFolder(m_folder);
    }

    /// The authority's key stays on rank 0, and its record is rewritten once, not for each key.
    void finish(Run &run) override
    {
        if (!m_certifier)
            return;
        std::vector<Item *> items;
        std::vector<store::OwnKey> keys;
        std::vector<pki::Request> requests;
        for (Item &item : run.items) {
            if (item.hasValues() && item.values.at(1).isEmpty()) {
                items.push_back(&item);
                requests.push_back({personIn(item.task), keys.emplace_back(keyOf(item)).publicKey()});
            }
        }
        const std::vector<Result<pki::Certificate>> certificates = m_certifier->certify(requests);
        parallelFor(items.size(), syncsAtOnce, [&](std::size_t index) {
            run.context.progress().throwIfCancelled();
            const auto saved = attempt([&] {
                keys[index].certificates = {*certificates[index], m_certifier->authority()};
                writeKeyFiles(keys[index], folderFor(*items[index]));
                items[index]->values = valuesOf(keys[index]);
            });
            if (!saved)
                items[index]->fail(coprime::describe(saved.error()));
        });
    }

    Path m_people;
    Path m_folder;
    Path m_passphrases;
    unsigned m_bits = rsa::defaultKeyBits;
    bool m_certifies = false;
    std::optional<jobs::Certifier> m_certifier;
    std::map<QString, Path> m_earlier; ///< What the folder held at the start, by name in lower case.
};

} // namespace

cli::CommandPointer makeKeygen()
{
    return std::make_unique<KeygenCommand>();
}

Worker keygenWorker(const Fields &setup, jobs::Context &context)
{
    limitCores(1); // Each thread makes a key of its own, which wastes no candidates.
    return forEachTask([bits = setup.at(0).toUInt(), &context](const Task &task) {
        if (task.secret.empty())
            fail(ErrorCode::Internal, Tr::tr("A passphrase is needed, to protect the key."));
        const jobs::FreshKey fresh = jobs::generateSealedKey(bits, task.secret, context.progress());
        const store::OwnKey key{
            fresh.stored,
            {pki::selfSignPerson(fresh.key, personIn(task), pki::Validity::forDays(pki::personDays))}};
        return Fields{QByteArrayView(key.pem()).toByteArray()};
    });
}

} // namespace coprime::cluster
