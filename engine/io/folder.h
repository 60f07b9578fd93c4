#pragma once

#include "io/descriptor.h"

#include <optional>

namespace coprime {

/// Opens a folder inside another, or inside AT_FDCWD, unless it is a link.
Descriptor openFolder(int parent, const char *name);

/// The names in a folder that was just opened, without "." and "..". After a failure, errno tells why.
std::optional<std::vector<std::string>> namesInFolder(const Descriptor &folder);

/// The folder that holds the path, or the nearest above that if it is missing.
Path existingFolderAbove(const Path &path);
/// Makes the missing ones, durably.
void makeFoldersAbove(const Path &path);

} // namespace coprime
