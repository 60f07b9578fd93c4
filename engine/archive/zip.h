#pragma once

#include "archive/bundle_source.h"

namespace coprime::archive {

bool looksLikeZip(ByteView start);

/// A password of 125 random bits, in characters that are hard to mistake. A ZIP's key derivation is too
/// quick to protect one that a person chose.
SecretBytes makeZipPassword();

/// Fails before it writes if a name is not UTF-8. A hard link becomes a copy.
void writeZip(std::span<const HeldFile> held, Tree tree, ByteView password, Sink &output, Progress &progress);

/// What a ZIP shows without its password.
struct ZipListing {
    std::vector<Entry> entries;
    std::uint64_t size = 0; ///< Of all its files, unpacked.

    /// The one file or folder that holds everything, if there is one.
    std::optional<Entry> top() const;
};

/// Fails unless every file that has content is encrypted.
ZipListing listZip(const Path &path);

/// Whether the password passes the check of the first encrypted file, as one wrong password in 65,536 does.
bool opensZip(const Path &path, ByteView password);

/// Gives the sink every entry, inside a new folder if that has a name.
void readZip(const Path &path, ByteView password, const std::string &folderName, EntrySink &sink,
             Progress &progress);

} // namespace coprime::archive
