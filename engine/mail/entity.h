// Writing mail. An entity's body is made while it is written, so memory does not grow with it.
#pragma once

#include "mail/heading.h"
#include "pki/signer.h"

namespace coprime::mail {

/// A part of a mail, or the whole of its content (RFC 2045). Every line ends in CRLF.
struct Entity {
    std::string headers;
    Producer body;
};

struct Attachment {
    QString name;
    Producer content;
    std::string type = "application/octet-stream";
};

/// The text, followed by the attachments.
Entity letter(const QString &text, const std::vector<Attachment> &attachments);
/// S/MIME's multipart/signed (RFC 8551, section 3.5.3). The signer must outlive it.
Entity signedBy(const pki::Signer &signer, Entity content);
/// S/MIME's enveloped data (RFC 8551, section 3.3).
Entity envelopedFor(pki::Certificates recipients, Entity content);

/// Fails with OverLimit past largestMail.
void writeMail(const Heading &heading, const Entity &content, Sink &output);

} // namespace coprime::mail
