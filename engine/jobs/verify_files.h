#pragma once

#include "jobs/context.h"
#include "jobs/folder_list.h"
#include "jobs/mail/opened_mail.h"

namespace coprime::jobs {

struct VerifyRequest {
    /// Files, folders and signatures in any mix. Each finds its partner, and a pair is checked once.
    std::vector<Path> inputs;
    Path signature{}; ///< For a single input, if its signature has another name.
    /// Where to save the content of a signed file, unless its verdict is bad. With several inputs, a folder.
    Destination content{};
    Digests knownDigests{}; ///< Files in signed folders that other machines have just hashed.
};

struct VerifiedFile {
    Path file;      ///< What was signed: a file, a folder, or a signed file that holds its content.
    Path signature; ///< Empty if there is none, or it is the file itself.
    Result<Verdict> verdict;
    bool holdsContent = false;
    Path saved{};                    ///< Where that content went.
    std::optional<MailFacts> mail{}; ///< Set for a mail, whose content is saved as a folder.
};

/// Whether a signature lies beside the file, or in the folder. Nothing is checked.
bool hasSignature(const Path &input);

/// Only an encrypted mail needs a key of the user's. One failure does not stop the rest. Progress counts
/// bytes.
std::vector<VerifiedFile> verifyFiles(const VerifyRequest &request, Context &context);

} // namespace coprime::jobs
