#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

struct RenewRequest {
    int days = pki::personDays;
    Destination destination{}; ///< For the request, if one is made.
};

struct Renewal {
    QDateTime ends; ///< Of the new certificate; invalid if a request was made instead.
    Bytes request;  ///< PEM, for a key that an authority certified.
    QString issuer; ///< That authority, safe to show.
};

/// Gives the current key a new certificate under the same name, so that everyone's confirmation stays.
Renewal renew(const RenewRequest &request, Context &context);

/// Empty until a month before the user's certificate ends.
QString ownExpiryWarning(Context &context);

} // namespace coprime::jobs
