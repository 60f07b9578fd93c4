#include "support/office.h"

#include "io/input_file.h"
#include "io/sha256.h"

#include <sys/stat.h>

namespace coprime::test {
namespace {

const Path &homes()
{
    static const ScratchFolder folder;
    static const Path path = folder.path();
    return path;
}

QString describeEntry(const Path &path, bool withTime)
{
    struct stat status{};
    lstat(path.c_str(), &status);
    Sha256 content;
    if (S_ISREG(status.st_mode))
        content.write(readFile(path, std::size_t{1} << 30));
    if (S_ISLNK(status.st_mode))
        content.write(asBytes(read_symlink(path).native()));
    const timespec time = withTime ? status.st_mtim : timespec{};
    return QString::asprintf(" %o %ld.%ld %.16s", status.st_mode, time.tv_sec, time.tv_nsec,
                             toHex(content.finish()).c_str());
}

} // namespace

Office::Office()
{
    if (exists(homeOf("ada")))
        return;
    const Finished made = run(R"(
        mkdir "$ADA" "$BOB" "$EVE"
        for name in Ada Bob Eve; do ${name,} keygen --name $name --email ${name,}@example.org --bits 2048 --no-passphrase; done
        ada import "$BOB/.rsapublic"; ada trust Bob; bob import "$ADA/.rsapublic"; bob trust Ada)");
    if (made.exitCode != 0)
        throw Error(ErrorCode::Internal, made.errors.toStdString());
}

Path Office::homeOf(const char *person)
{
    return homes() / person;
}

Finished Office::run(const QString &script, const QByteArray &input) const
{
    const QString preamble = R"(set -eo pipefail; umask 022; CLI=$1 ADA=$2/ada BOB=$2/bob EVE=$2/eve
        ada() { HOME=$ADA "$CLI" "$@"; }; bob() { HOME=$BOB "$CLI" "$@"; }; eve() { HOME=$EVE "$CLI" "$@"; }
    )";
    return runIn(path(), "bash",
                 {"-c", preamble + script, "bash", builtProgram("coprime-cli"), toQString(homes())}, input);
}

QStringList describeTree(const Path &root, bool withTimes)
{
    QStringList lines;
    if (!exists(root))
        return lines;
    lines << describeEntry(root, withTimes);
    if (is_directory(root)) {
        for (const Path &path : std::filesystem::recursive_directory_iterator(root))
            lines << QString::fromLatin1(path.lexically_relative(root).c_str()) +
                         describeEntry(path, withTimes);
    }
    lines.sort();
    return lines;
}

} // namespace coprime::test
