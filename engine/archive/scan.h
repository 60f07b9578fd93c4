#pragma once

#include "archive/entry.h"
#include "base/progress.h"
#include "io/input_file.h"

#include <deque>

namespace coprime::archive {

/// What is to be packed.
struct Tree {
    struct Item {
        Entry entry;
        std::string source;
    };

    std::deque<Item> items;    ///< Each folder before what it holds, and by name within it.
    std::vector<Path> leftOut; ///< Sockets, pipes and devices, which hold no data.
    std::uint64_t size = 0;    ///< Of all the files.
};

/// The last part of a path, also of "." or "photos/".
std::string nameOf(const Path &path);

/// What becomes of staging folders, where another job's output waits.
enum class Staging { Skipped, Listed };

/// Lists files and folders, under their own names or else inside a new folder of the given name.
/// Only the paths themselves may be links that are followed. Fails, naming them, if any cannot be read.
Tree scan(std::span<const Path> paths, const std::string &folderName, const Progress &progress,
          Staging staging = Staging::Skipped);

/// Follows no link, and does not wait for a pipe that has taken the file's place.
Descriptor tryToOpen(const Tree::Item &item);
/// Opens a listed file, provided that it still is one.
InputFile openItem(const Tree::Item &item);

} // namespace coprime::archive
