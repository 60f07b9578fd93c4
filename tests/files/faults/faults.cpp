// A library for LD_PRELOAD that makes one file operation of a program go wrong.
//
// FAULT names what happens and FAULT_AT at which call. With FAULT_NO_TMPFILE, the file system seems to lack
// O_TMPFILE.

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <dlfcn.h>
#include <linux/fcntl.h>
#include <sys/types.h>

namespace {

constexpr int interruptSignal = 2;
constexpr int killSignal = 9;

enum class Access { Read, Write };

template <typename Result, typename... Arguments>
Result callReal(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

std::string_view setting(const char *name)
{
    const char *value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
    return value ? value : "";
}

/// Returns an error number, or zero to let the call go ahead.
int faultFor(Access access)
{
    // Not std::atomic, whose header declares the functions that this file replaces.
    static long calls = 0;
    const std::string_view fault = setting("FAULT");
    const bool isSignal = fault == "cancel" || fault == "kill";
    const bool applies = isSignal || (fault == "read") == (access == Access::Read);
    if (!applies ||
        __atomic_add_fetch(&calls, 1, __ATOMIC_RELAXED) != std::stol(std::string(setting("FAULT_AT"))))
        return 0;
    static_cast<void>(std::fputs("[fault]\n", stderr));
    if (!isSignal)
        return fault == "full" ? ENOSPC : EIO;
    callReal<int>("kill", callReal<pid_t>("getpid"), fault == "kill" ? killSignal : interruptSignal);
    callReal<int>("usleep", 5000U); // The program may need a moment to notice.
    return 0;
}

template <typename Result, typename... Arguments>
Result intercept(Access access, bool counts, const char *name, Arguments... arguments)
{
    if (const int error = counts ? faultFor(access) : 0) {
        errno = error;
        return -1;
    }
    return callReal<Result>(name, arguments...);
}

/// Leaves out the standard streams, and the pipes and event counters by which threads wake each other.
bool isFile(int descriptor)
{
    return descriptor > 2 && callReal<long>("lseek", descriptor, 0L, SEEK_CUR) >= 0 &&
           (callReal<int>("fcntl", descriptor, F_GETFL) & O_ACCMODE) != O_RDWR;
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

ssize_t read(int file, void *buffer, size_t size)
{
    return intercept<ssize_t>(Access::Read, isFile(file), "read", file, buffer, size);
}

ssize_t write(int file, const void *bytes, size_t size)
{
    return intercept<ssize_t>(Access::Write, isFile(file), "write", file, bytes, size);
}

int fsync(int file)
{
    return intercept<int>(Access::Write, true, "fsync", file);
}

int mkdirat(int folder, const char *name, mode_t mode)
{
    return intercept<int>(Access::Write, true, "mkdirat", folder, name, mode);
}

int symlinkat(const char *target, int folder, const char *name)
{
    return intercept<int>(Access::Write, true, "symlinkat", target, folder, name);
}

int linkat(int fromFolder, const char *from, int toFolder, const char *to, int flags)
{
    return intercept<int>(Access::Write, true, "linkat", fromFolder, from, toFolder, to, flags);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's names are reserved ones.
int rename(const char *from, const char *to) noexcept
{
    return intercept<int>(Access::Write, true, "rename", from, to);
}

int renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags) noexcept
{
    return intercept<int>(Access::Write, true, "renameat2", fromFolder, from, toFolder, to, flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int open64(const char *path, int flags, mode_t mode)
{
    if ((flags & O_TMPFILE) != O_TMPFILE || setting("FAULT_NO_TMPFILE").empty())
        return callReal<int>("open64", path, flags, mode);
    errno = EOPNOTSUPP;
    return -1;
}
}
#pragma GCC visibility pop
