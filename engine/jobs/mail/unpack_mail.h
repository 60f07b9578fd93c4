#pragma once

#include "jobs/context.h"
#include "jobs/files/receivers.h"
#include "jobs/mail/opened_mail.h"

namespace coprime::jobs {

/// The text as MESSAGE.txt, the outer text, and the attachments.
std::vector<ReceivedAttachment> filesOf(const OpenedMail &opened);

/// Writes each to the place that is chosen for its name, and returns the places. None appears until all are
/// written.
std::vector<Path> writeAttachments(std::span<const ReceivedAttachment> attachments,
                                   const DiskReceiver::Chooser &choose, Progress &progress);
/// Gives the one attachment, or else the text, to standard output or a pipe.
void streamMail(const OpenedMail &opened, const Path &stream);

struct SaveAttachmentsRequest {
    std::vector<ReceivedAttachment> attachments;
    Destination folder;
    Path mailFile{}; ///< Which nothing may replace.
};

std::vector<Path> saveAttachments(const SaveAttachmentsRequest &request, Context &context);

} // namespace coprime::jobs
