#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

enum class ExportFormat {
    Pem,         ///< The public key and its certificates, as in ~/.rsapublic.
    Ssh,         ///< One line, which is also what age takes as a recipient.
    Certificate, ///< With its issuers'.
    Request,     ///< For an authority to certify. Only for the user's current key, which it unlocks.
};

struct ExportRequest {
    ExportFormat format = ExportFormat::Pem;
    QString who{}; ///< Empty for the user.
    Destination destination{};
};

/// Returns the text. No format here holds anything private.
Bytes exportKey(const ExportRequest &request, Context &context);

} // namespace coprime::jobs
