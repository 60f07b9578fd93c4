#pragma once

#include "age/header.h"
#include "jobs/mail/draft.h"

namespace coprime::jobs {

/// A file that is encrypted already, and so can be attached as it is.
struct SealedFile {
    Path path;
    std::optional<age::Header> header; ///< Nothing if a password opens it.
    bool isZip = false;

    /// Nothing unless the whole file is age, or a ZIP under AES.
    static std::optional<SealedFile> at(const Path &path);

    /// Fails unless it is for each of them. Returns what the sender should know, which may be nothing.
    QString checkReaders(const std::vector<MailRecipient> &recipients) const;
};

/// Whether a ZIP that starts like this uses WinZip's AES, rather than no cipher or the broken old one.
bool looksLikeAesZip(ByteView start);

} // namespace coprime::jobs
