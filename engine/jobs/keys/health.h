// What a key's public part tells of its health.
#pragma once

#include "jobs/check_keys.h"

namespace coprime::jobs {

/// A report in the making.
struct ExaminedKey {
    CheckReport report;
    std::optional<pki::PublicKey> key{};
    QString name{};         ///< For other keys' reports, safe to show.
    bool isRetired = false; ///< Then being small or old is no fault.
};

/// Adds what each key shows alone and what they show together, and records those that are broken.
void examinePublicParts(std::vector<ExaminedKey> &keys, const bignum::Backend &forLargeNumbers,
                        Context &context);

/// Why anyone can work out this key's private part, as sentences. Empty if that is not known.
QString whyBroken(const pki::PublicKey &key, const store::Directory &directory);

} // namespace coprime::jobs
