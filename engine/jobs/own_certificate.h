#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

/// Puts an authority's certificate for one of the user's keys in use, if there is a new one among these,
/// and says what happened. Anyone can make such a certificate, so one that changes the name, or that would
/// displace a trusted authority's, is taken only if the user says that it `isMine`.
QString adoptOwnCertificates(const pki::Certificates &certificates, bool isMine, Context &context);

} // namespace coprime::jobs
