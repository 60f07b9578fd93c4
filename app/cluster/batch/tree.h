// What the commands over a tree of files share.
#pragma once

#include "archive/scan.h"
#include "ranks/work.h"

namespace coprime::cluster {

/// All in a folder, which comes first. `root` is a whole path.
archive::Tree scanTree(const Path &root, const Progress &progress);

/// An item that is named by its path in the tree, and weighs as much as reading so many bytes.
Item itemInTree(const Path &path, const Path &root, std::uint64_t bytes = 0);
Item skippedInTree(const Path &path, const Path &root);

/// When the file's content or name last changed, in nanoseconds, by the file system's clock. Unlike the time
/// of modification, copying does not keep it. Nothing if there is no such file.
std::optional<std::int64_t> changeTimeOf(const Path &file);

/// On each rank: fails unless the folder is there.
void requireSharedFolder(const Path &folder);
[[noreturn]] void failForOtherContacts();

} // namespace coprime::cluster
