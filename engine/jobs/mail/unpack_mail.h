#pragma once

#include "jobs/files/batch_runner.h"
#include "jobs/mail/opened_mail.h"

namespace coprime::jobs {

/// The text as MESSAGE.txt, the outer text, and the attachments.
std::vector<ReceivedAttachment> filesOf(const OpenedMail &opened);

/// Saves those in the folder that the user named for this mail, or else in one that is named after it. None
/// appears until all are written. A stream takes the one attachment, or else the text.
UnpackedMail unpackMail(const OpenedMail &opened, const Step &step, BatchRunner &batch, Progress &progress);

struct SaveAttachmentsRequest {
    std::vector<ReceivedAttachment> attachments;
    Destination folder;
    Path mailFile{}; ///< Which nothing may replace.
};

std::vector<Path> saveAttachments(const SaveAttachmentsRequest &request, Context &context);

} // namespace coprime::jobs
