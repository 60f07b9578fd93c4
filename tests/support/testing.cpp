#include "support/testing.h"

#include <QDir>
#include <QFile>
#include <QRandomGenerator>

#include <cstdio>
#include <map>

namespace coprime::test {
namespace {

std::map<std::string, Runner> &runners()
{
    static std::map<std::string, Runner> byFileName;
    return byFileName;
}

/// No test may see the real home, display or session, however it was started.
void isolateIn(const Path &home)
{
    qputenv("HOME", home.c_str());
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "GNUPGHOME", "DISPLAY",
                             "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"})
        qunsetenv(name);
    qputenv("XDG_RUNTIME_DIR", home.c_str());
    qputenv("XDG_DATA_DIRS", (home / "system").c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
}

} // namespace

bool registerTest(const Path &source, Runner runner)
{
    return runners().emplace(source.stem().string(), runner).second;
}

QByteArray contentOf(const Path &file)
{
    QFile input(toQString(file));
    if (!input.open(QIODevice::ReadOnly))
        throw Error(ErrorCode::Io, "The test cannot read " + file.string());
    return input.readAll();
}

Path put(const Path &file, const QByteArray &content)
{
    std::filesystem::create_directories(file.parent_path());
    QFile output(toQString(file));
    if (!output.open(QIODevice::WriteOnly) || output.write(content) != content.size())
        throw Error(ErrorCode::Io, "The test cannot write " + file.string());
    return file;
}

QStringList namesIn(const Path &folder)
{
    return QDir(toQString(folder))
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

QByteArray seededBytes(qsizetype size, unsigned seed)
{
    std::vector<quint32> words(static_cast<std::size_t>(size) / sizeof(quint32) + 1);
    QRandomGenerator(seed).generate(words.begin(), words.end());
    return {reinterpret_cast<const char *>(words.data()), size};
}

Path vectors()
{
    return toPath(qEnvironmentVariable("COPRIME_VECTORS", COPRIME_DEFAULT_VECTORS));
}

} // namespace coprime::test

int main(int argc, char **argv)
{
    using namespace coprime::test;
    const auto runner = argc > 1 ? runners().find(std::string("tst_") + argv[1]) : runners().end();
    if (runner == runners().end()) {
        std::puts("Name a test:");
        for (const auto &entry : runners())
            std::puts(entry.first.substr(4).c_str());
        return 2;
    }
    const ScratchFolder home;
    isolateIn(home.path());
    QStringList arguments;
    for (const char *argument : std::span(argv + 1, argv + argc))
        arguments << QString::fromUtf8(argument);
    return runner->second(arguments, argc, argv);
}
