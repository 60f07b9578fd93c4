#include "store/home.h"

#include "io/input_file.h"
#include "io/message.h"
#include "io/output_file.h"

#include <QDate>
#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace coprime::store {
namespace {

Home homeAt(const Path &home, const Path &data, const Path &config)
{
    Home paths{
        home / ".rsaprivate", home / ".rsapublic", data / "coprime", config / "coprime/coprime.conf", {}};
    // The first location is the user's own.
    for (const QString &folder :
         QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation).mid(1))
        paths.providedFolders.push_back(toPath(folder) / "coprime/authorities");
    return paths;
}

} // namespace

Home Home::standard()
{
    return homeAt(toPath(QDir::homePath()),
                  toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)),
                  toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)));
}

Home Home::under(const Path &folder)
{
    if (folder.empty())
        fail(ErrorCode::Usage, Tr::tr("The home folder has no name."));
    const Path home = std::filesystem::absolute(folder);
    return homeAt(home, home / ".local/share", home / ".config");
}

StoreLock::StoreLock(const Home &home)
{
    std::error_code failure;
    std::filesystem::create_directories(home.dataFolder.parent_path(), failure);
    if (failure)
        failToWrite(home.dataFolder, failure.value());
    if (mkdir(home.dataFolder.c_str(), 0700) != 0 && errno != EEXIST)
        failToWrite(home.dataFolder);
    const Path file = home.dataFolder / "lock";
    m_lock = Descriptor(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!m_lock || TEMP_FAILURE_RETRY(flock(m_lock.get(), LOCK_EX)) != 0)
        failToWrite(file);
    // Programs with different XDG variables still share the key files. Not every file system locks folders.
    m_homeLock = Descriptor(open(home.privateKeys.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    TEMP_FAILURE_RETRY(flock(m_homeLock.get(), LOCK_EX));
}

void StoreLock::replace(const Path &file, ByteView content, unsigned mode) const
{
    writeFile(std::filesystem::weakly_canonical(file), content, {.mode = mode, .replace = true});
}

void StoreLock::remove(const Path &file) const
{
    for (const Path &name : {std::filesystem::weakly_canonical(file), file}) {
        if (std::error_code failure; std::filesystem::remove(name, failure))
            syncFolder(folderOf(name));
        else if (failure)
            failToWrite(name, failure.value());
    }
}

Path StoreLock::keepCopyOf(const Path &file) const
{
    constexpr std::size_t largest = 1 << 30;
    const SecretBytes content = readFile(file, largest);
    const std::string stem =
        file.native() + ".old-" + QDate::currentDate().toString(Qt::ISODate).toStdString();
    Path copy = stem;
    for (int number = 2; isPresent(copy); ++number) {
        if (is_regular_file(symlink_status(copy)) && readFile(copy, largest) == content)
            return copy;
        copy = stem + '-' + std::to_string(number);
    }
    writeFile(copy, content);
    return copy;
}

bool isPresent(const Path &file)
{
    std::error_code ignored;
    return std::filesystem::symlink_status(file, ignored).type() != std::filesystem::file_type::not_found;
}

} // namespace coprime::store
