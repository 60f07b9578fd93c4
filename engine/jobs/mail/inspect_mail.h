#pragma once

#include "jobs/files/inspect.h"

namespace coprime::jobs {

/// What a mail shows without any secret: its heading, the names of its attachments, and whom it is encrypted
/// for.
Inspection inspectMail(Source &source, const Path &path,
                       const std::function<Inspection(ByteView)> &inspectAge, Context &context);

} // namespace coprime::jobs
