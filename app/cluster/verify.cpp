#include "commands.h"

#include "batch/tree.h"
#include "core/report.h"
#include "io/checksum_list.h"
#include "io/csv.h"
#include "jobs/folder_list.h"
#include "jobs/verify_files.h"

#include <QCryptographicHash>

namespace coprime::cluster {
namespace {

/// A file in a signed folder is only hashed. Rank 0 then judges the folder.
constexpr QByteArrayView hashOnly = "hash";

/// Stands for all that decides how far a signer is trusted.
QByteArray digestOfTrust(jobs::Context &context)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const store::Person &person : context.directory().everyone())
        hash.addData((person.fingerprint.hex() + keywordFor(person.standing.trust)).toUtf8());
    for (const Bytes &mark : context.directory().authorities().revoked())
        hash.addData(QByteArrayView(mark));
    for (const pki::Crl &crl : context.directory().contacts().crls)
        hash.addData(QByteArrayView(crl.der()));
    return hash.result();
}

/// The report's columns, then the exit code and the verdict in words.
Result<Fields> valuesOf(const jobs::VerifiedFile &file)
{
    if (!file.verdict)
        return file.verdict.error();
    const jobs::Verdict &verdict = *file.verdict;
    const store::Person *signer = verdict.signer();
    return Fields{keywordFor(verdict.content).toUtf8(),
                  signer ? keywordFor(signer->standing.trust).toUtf8() : "",
                  signer ? asTextCell(signer->text()).toUtf8() : "",
                  signer ? signer->fingerprint.hex().toUtf8() : "",
                  QByteArray::number(static_cast<int>(cli::exitFor(verdict))),
                  (QStringList{verdict.headline()} + verdict.explanation()).join(' ').toUtf8()};
}

bool isHashing(const Task &task)
{
    return task.fields.value(1) == hashOnly;
}

class VerifyCommand : public BatchCommand {
public:
    VerifyCommand() : BatchCommand("verify", {"file", "content", "trust", "signer", "fingerprint"}) {}

private:
    void describeOwn(cli::Syntax &syntax) override
    {
        syntax.argument("TREE", m_tree, Tr::tr("A folder that every machine sees under the same name"));
        syntax.explain(Tr::tr("The exit code is that of “coprime-cli verify” for all of its files."));
    }

    Path read(Run &run) override
    {
        run.tree = m_tree = wholePath(m_tree);
        run.setup = {toField(m_tree), digestOfTrust(run.context)};
        const archive::Tree tree = scanTree(m_tree, run.context.progress());
        for (const auto &[entry, source] : tree.items) {
            const Path path = source;
            if (!m_signedFolders.empty() && isWithin(path, m_signedFolders.back().first))
                addPartOfFolder(path, entry, run);
            else if (entry.kind != archive::Entry::Kind::Folder)
                addFile(path, entry, run);
            else if (jobs::hasSignature(path))
                addSignedFolder(path, run);
        }
        if (run.items.empty())
            fail(ErrorCode::NotFound, Tr::tr("There is no file in %1.").arg(inQuotes(m_tree)));
        return m_tree;
    }

    void addSignedFolder(const Path &folder, Run &run)
    {
        m_signedFolders.emplace_back(folder, run.items.size());
        run.items.push_back(itemInTree(folder, m_tree));
    }

    void addPartOfFolder(const Path &path, const archive::Entry &entry, Run &run) const
    {
        if (entry.kind == archive::Entry::Kind::Folder || entry.kind == archive::Entry::Kind::Link)
            return;
        Item &item = run.items.emplace_back(itemInTree(path, m_tree, entry.size));
        item.cells.clear();
        item.task = {{toField(path), hashOnly.toByteArray()}};
        item.stamp = stampOf({path});
    }

    void addFile(const Path &path, const archive::Entry &entry, Run &run) const
    {
        std::error_code ignored;
        const Path partner = Path(path).replace_extension();
        if (!is_regular_file(path, ignored)) {
            run.items.push_back(skippedInTree(path, m_tree));
        } else if (path.extension() != ".p7s" || !is_regular_file(partner, ignored)) {
            Item &item = run.items.emplace_back(itemInTree(path, m_tree, entry.size));
            item.task = {{toField(path)}};
            item.stamp = stampOf({path, path.native() + ".p7s", partner});
        }
    }

    static QByteArray stampOf(std::initializer_list<Path> files)
    {
        QByteArray stamp;
        for (const Path &file : files)
            stamp += QByteArray::number(changeTimeOf(file).value_or(0)) + ' ';
        return stamp;
    }

    void finish(Run &run) override
    {
        judgeSignedFolders(run);
        for (Item &item : run.items) {
            if (item.hasValues() && !isHashing(item.task)) {
                item.exit = static_cast<cli::Exit>(item.values.value(4, "1").toInt());
                item.note = QString::fromUtf8(item.values.value(5));
            }
        }
    }

    void judgeSignedFolders(Run &run) const
    {
        jobs::VerifyRequest request;
        for (const Item &item : run.items) {
            if (isHashing(item.task) && item.hasValues() &&
                item.values.value(0).size() == sizeof(Sha256::Digest))
                std::ranges::copy(item.values[0],
                                  request.knownDigests[item.task.fields[0].toStdString()].begin());
        }
        for (const auto &[folder, index] : m_signedFolders)
            request.inputs.push_back(folder);
        const std::vector<jobs::VerifiedFile> folders = jobs::verifyFiles(request, run.context);
        run.context.progress().throwIfCancelled();
        for (std::size_t at = 0; at < folders.size(); ++at) {
            Item &item = run.items[m_signedFolders[at].second];
            if (const Result<Fields> values = valuesOf(folders[at])) {
                item.values = *values;
                item.status = Item::Status::Done;
            } else {
                item.fail(coprime::describe(values.error()));
            }
        }
    }

    Path m_tree;
    std::vector<std::pair<Path, std::size_t>> m_signedFolders; ///< Each with the place of its item.
};

std::vector<jobs::VerifiedFile> verifyApart(const std::vector<Path> &files, jobs::Context &context)
{
    if (files.size() != 2)
        return jobs::verifyFiles({files}, context);
    // Just two inputs may be taken for a file and its signature, whatever their names.
    return {jobs::verifyFiles({{files[0]}}, context).at(0), jobs::verifyFiles({{files[1]}}, context).at(0)};
}

} // namespace

cli::CommandPointer makeVerify()
{
    return std::make_unique<VerifyCommand>();
}

Worker verifyWorker(const Fields &setup, jobs::Context &context)
{
    requireSharedFolder(pathIn(setup.at(0)));
    if (digestOfTrust(context) != setup.at(1))
        failForOtherContacts();
    return [&context](std::span<const Task> tasks) {
        std::vector<Path> files;
        for (const Task &task : tasks) {
            if (!isHashing(task))
                files.push_back(pathIn(task.fields.at(0)));
        }
        const std::vector<jobs::VerifiedFile> verified = verifyApart(files, context);
        std::vector<Result<Fields>> results;
        std::size_t next = 0;
        for (const Task &task : tasks) {
            const auto hash = [&] {
                const Sha256::Digest digest =
                    jobs::digestOf({{}, task.fields[0].toStdString()}, context.progress());
                return Fields{QByteArrayView(digest).toByteArray()};
            };
            results.push_back(isHashing(task) ? attempt(hash) : valuesOf(verified.at(next++)));
        }
        return results;
    };
}

} // namespace coprime::cluster
