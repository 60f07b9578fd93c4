// A folder is signed through a SHA256SUMS inside it. Its `#` lines name what has no checksum: links, pipes
// and the like. Modes, times and empty folders are left out, because copying changes them.
#pragma once

#include "archive/scan.h"
#include "io/checksum_list.h"
#include "io/path.h"

#include <QStringList>

namespace coprime::jobs {

constexpr std::size_t largestFolderList = 256 << 20;

/// By the path of each file, as archive::scan() gives it.
using Digests = std::map<std::string, Sha256::Digest>;

Sha256::Digest digestOf(const archive::Tree::Item &file, Progress &progress);

/// Hashes every file below the folder on all cores, except the list and its signature. No link is followed.
ChecksumList listFolder(const Path &folder, Progress &progress, const Digests &known = {});

/// Whether listFolder() made it, rather than another program.
bool isFolderList(std::string_view text);

/// A sentence for each name that is changed, missing or added.
QStringList differences(const ChecksumList &signedList, const ChecksumList &found);

} // namespace coprime::jobs
