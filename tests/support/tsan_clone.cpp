// QProcess starts a child that shares its memory, which ThreadSanitizer's clone() takes for a fork and stops
// on. So under that sanitizer the child gets a copy, as from a real fork.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <sched.h>

#include <cstdarg>

extern "C" int __interceptor_clone(int (*)(void *), void *, int, void *, int *, void *, int *);

extern "C" [[gnu::visibility("default")]] int clone(int (*start)(void *), void *stack, int flags,
                                                    void *argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int *const pidFile = va_arg(rest, int *);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidFile, nullptr,
                               nullptr);
}

#endif
#endif
