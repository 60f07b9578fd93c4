#include "store/home.h"

#include "io/message.h"
#include "io/output_file.h"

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
}

void StoreLock::replace(const Path &file, ByteView content, unsigned mode) const
{
    writeFile(std::filesystem::weakly_canonical(file), content, {.mode = mode, .replace = true});
}

bool isPresent(const Path &file)
{
    std::error_code ignored;
    return std::filesystem::symlink_status(file, ignored).type() != std::filesystem::file_type::not_found;
}

} // namespace coprime::store
