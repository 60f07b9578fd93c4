#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct ImportRequest {
    std::vector<Path> files;
    SecretBytes pasted{};
    /// The user's own name and address for the one person in the input. Either may be empty.
    pki::Identity identity{};
    /// Takes a certificate for the user's key even if it has another name or a less trusted issuer.
    bool isMine = false;
};

struct Imported {
    QString text; ///< What was found and what became of it, safe to show.
    std::optional<store::Person> person{};
};

/// Stores the people, authorities and CRLs in the input, none of them trusted for it, and puts a new
/// certificate for the user's key in use. If any input is bad, nothing is stored.
std::vector<Imported> importKeys(const ImportRequest &request, Context &context);

} // namespace coprime::jobs
