#pragma once

#include "io/sha256.h"

#include <map>

namespace coprime {

/// A SHA256SUMS file, as `sha256sum` writes and checks it.
struct ChecksumList {
    /// The `#` lines, which sha256sum skips, each as its fields. A field may hold any bytes.
    using Remark = std::vector<std::string>;

    std::vector<Remark> remarks;
    /// By name, which may hold any bytes. A leading "./" is dropped on reading.
    std::map<std::string, Sha256::Digest> digests;

    /// Fails with Damaged on a line that is neither a remark nor a checksum, and on a name given twice.
    static ChecksumList parse(std::string_view text);
    std::string text() const;

    bool operator==(const ChecksumList &) const = default;
};

constexpr std::string_view checksumListName = "SHA256SUMS";
constexpr std::string_view checksumSignatureName = "SHA256SUMS.p7s";

} // namespace coprime
