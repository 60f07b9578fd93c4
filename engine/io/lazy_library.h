#pragma once

namespace coprime {

/// A shared library of the system that is loaded on first use, so that other work starts no slower for it.
struct LazyLibrary {
    using Function = void (*)();

    const char *file;
    const char *package; ///< Debian's, which the error names if the library is missing.

    /// Also finds the functions of the libraries that this one needs.
    Function find(const char *name) const;
};

} // namespace coprime

/// A function of a LazyLibrary, with the type that the library's header declares.
#define LAZY_FUNCTION(library, name)                                                                         \
    [] {                                                                                                     \
        static const auto function = reinterpret_cast<decltype(&::name)>((library).find(#name));             \
        return function;                                                                                     \
    }()
