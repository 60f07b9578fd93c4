// Calling GMime, which is loaded on first use. Private to this folder.
#pragma once

#include "base/handle.h"
#include "io/lazy_library.h"

#include <gmime/gmime.h>

#include <string>

/// A function of GMime, or of GLib, by its full name.
#define GMIME(name) LAZY_FUNCTION(coprime::mail::gmime(), name)

namespace coprime::mail {

/// The library, initialised.
const LazyLibrary &gmime();

void releaseObject(void *object);
template <typename T>
using Owned = Handle<T, releaseObject>;

/// Copies and frees a string that GMime made. Null gives an empty one.
std::string takeString(char *text);

} // namespace coprime::mail
