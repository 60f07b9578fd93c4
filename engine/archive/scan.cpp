#include "archive/scan.h"

#include "base/parallel.h"
#include "io/folder.h"
#include "io/message.h"
#include "io/staging.h"

#include <QStringList>

#include <map>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace coprime::archive {
namespace {

/// What the system says of a name, or else an error number.
struct Finding {
    struct stat status{};
    int error = 0;
};

Finding lookAt(int folder, const char *name)
{
    Finding finding;
    if (fstatat(folder, name, &finding.status, AT_SYMLINK_NOFOLLOW) != 0)
        finding.error = errno;
    return finding;
}

std::vector<Finding> lookAtAll(const Descriptor &folder, const std::vector<std::string> &names)
{
    constexpr std::size_t namesWorthAThread = 64;
    std::vector<Finding> findings(names.size());
    const auto threads = std::min<std::size_t>(coreCount(), 1 + names.size() / namesWorthAThread);
    parallelFor(names.size(), static_cast<unsigned>(threads),
                [&](std::size_t index) { findings[index] = lookAt(folder.get(), names[index].c_str()); });
    return findings;
}

class Scanner {
public:
    Scanner(const Progress &progress, Staging staging) : m_progress(progress), m_staging(staging) {}

    void addNewFolder(const std::string &name)
    {
        m_tree.items.push_back({{name, Entry::Kind::Folder, 0700, {std::time(nullptr), 0}}, {}});
    }

    void addRoot(const Path &path, const std::string &name)
    {
        std::error_code error;
        const Path source = is_symlink(path, error) || !path.has_filename() ? canonical(path, error) : path;
        struct stat status{};
        if (stat(path.c_str(), &status) != 0)
            failToRead(path);
        if (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode))
            fail(ErrorCode::Usage,
                 Tr::tr("%1 cannot be packed: it is neither a file nor a folder.").arg(inQuotes(path)));
        add(AT_FDCWD, source.c_str(), {{name}, source}, lookAt(AT_FDCWD, source.c_str()), 1);
    }

    Tree finish()
    {
        if (m_unreadable.empty())
            return std::move(m_tree);
        constexpr qsizetype mostNamed = 10;
        QString names = m_unreadable.mid(0, mostNamed).join(", ");
        if (m_unreadable.size() > mostNamed)
            names = Tr::tr("%1 and %2 more").arg(names, QString::number(m_unreadable.size() - mostNamed));
        fail(ErrorCode::Io, Tr::tr("You do not have permission to read %1.").arg(names),
             Tr::tr("Change the permissions, or move that out of the folder."));
    }

private:
    // NOLINTBEGIN(misc-no-recursion): deepestName bounds the depth.
    void add(int parent, const char *name, Tree::Item item, const Finding &finding, std::ptrdiff_t depth)
    {
        m_progress.throwIfCancelled();
        if (std::max(item.entry.name.size(), item.source.size()) > longestName || depth >= deepestName)
            failToRead(item.source, ENAMETOOLONG);
        if (finding.error != 0) {
            noteFailure(item.source, finding.error);
            return;
        }
        const struct stat &status = finding.status;
        item.entry.mode = status.st_mode & 0777;
        item.entry.modified = status.st_mtim;
        if (S_ISDIR(status.st_mode))
            addFolder(parent, name, std::move(item), depth);
        else if (S_ISREG(status.st_mode))
            addFile(std::move(item), status);
        else if (S_ISLNK(status.st_mode))
            addLink(std::move(item));
        else
            m_tree.leftOut.emplace_back(item.source);
    }

    void addFolder(int parent, const char *name, Tree::Item item, std::ptrdiff_t depth)
    {
        const Descriptor folder = openFolder(parent, name);
        std::optional<std::vector<std::string>> children = folder ? namesInFolder(folder) : std::nullopt;
        if (!children) {
            noteFailure(item.source);
            return;
        }
        item.entry.kind = Entry::Kind::Folder;
        m_tree.items.push_back(item);
        std::ranges::sort(*children);
        if (m_staging == Staging::Skipped)
            std::erase_if(*children, isStagingName);
        const std::vector<Finding> findings = lookAtAll(folder, *children);
        item.entry.name += '/';
        item.source += '/';
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const std::string &child = (*children)[index];
            add(folder.get(), child.c_str(), {{item.entry.name + child}, item.source + child},
                findings[index], depth + 1);
        }
    }
    // NOLINTEND(misc-no-recursion)

    void addFile(Tree::Item item, const struct stat &status)
    {
        const bool isOwnAndReadable = status.st_uid == m_user && (status.st_mode & S_IRUSR);
        if (!isOwnAndReadable && faccessat(AT_FDCWD, item.source.c_str(), R_OK, AT_EACCESS) != 0) {
            noteFailure(item.source);
            return;
        }
        item.entry.size = static_cast<std::uint64_t>(status.st_size);
        if (status.st_nlink > 1) {
            const auto [first, isNew] =
                m_linked.emplace(std::pair(status.st_dev, status.st_ino), item.entry.name);
            if (!isNew) {
                item.entry.kind = Entry::Kind::HardLink;
                item.entry.target = first->second;
            }
        }
        m_tree.size += item.entry.kind == Entry::Kind::File ? item.entry.size : 0;
        m_tree.items.push_back(std::move(item));
    }

    void addLink(Tree::Item item)
    {
        std::error_code error;
        item.entry.kind = Entry::Kind::Link;
        item.entry.target = std::filesystem::read_symlink(item.source, error);
        if (error)
            failToRead(item.source, error.value());
        m_tree.items.push_back(std::move(item));
    }

    void noteFailure(const std::string &source, int error = errno)
    {
        if (error != EACCES)
            failToRead(source, error);
        m_unreadable << inQuotes(Path(source));
    }

    const Progress &m_progress;
    const Staging m_staging;
    const uid_t m_user = geteuid();
    Tree m_tree;
    QStringList m_unreadable;
    std::map<std::pair<dev_t, ino_t>, std::string> m_linked;
};

} // namespace

std::string nameOf(const Path &path)
{
    Path named = path.has_filename() ? path : path.parent_path();
    std::error_code ignored;
    if (named.filename() == "." || named.filename() == "..")
        named = canonical(named, ignored);
    return named.has_filename() ? named.filename() : "root";
}

Tree scan(std::span<const Path> paths, const std::string &folderName, const Progress &progress,
          Staging staging)
{
    Scanner scanner(progress, staging);
    if (!folderName.empty())
        scanner.addNewFolder(folderName);
    std::set<std::string> names;
    for (const Path &path : paths) {
        const std::string name = nameOf(path);
        if (!names.insert(name).second)
            fail(ErrorCode::Usage,
                 Tr::tr("Two of the things to pack are both named %1.").arg(inQuotes(Path(name))),
                 Tr::tr("Rename one of them."));
        scanner.addRoot(path, Path(folderName) / name);
    }
    return scanner.finish();
}

Descriptor tryToOpen(const Tree::Item &item)
{
    return Descriptor(open(item.source.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
}

InputFile openItem(const Tree::Item &item)
{
    Descriptor descriptor = tryToOpen(item);
    if (!descriptor)
        failToRead(item.source, errno);
    InputFile file(std::move(descriptor), item.source);
    if (!file.size())
        fail(ErrorCode::Io,
             Tr::tr("%1 was replaced while its folder was being read.").arg(inQuotes(file.path())));
    return file;
}

} // namespace coprime::archive
