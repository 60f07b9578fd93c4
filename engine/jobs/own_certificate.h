#pragma once

#include "jobs/context.h"

namespace coprime::jobs {

/// Puts a new certificate for one of the user's keys in use, if there is one among these, whose own
/// signatures have been checked. Says what happened, or nothing. Anyone can certify a key, so a certificate
/// that changes the name, or that would displace a trusted authority's, is taken only if the user says that
/// it `isMine`.
QString adoptOwnCertificates(const pki::Certificates &certificates, bool isMine, Context &context);

} // namespace coprime::jobs
