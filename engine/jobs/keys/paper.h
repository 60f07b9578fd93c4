// A paper backup: the protected keys as PEM, cut into numbered parts, each as text and as a QR code.
#pragma once

#include "store/person.h"

namespace coprime::jobs {

/// The PDF. `keys` are those in the text, which must be protected.
QByteArray makePaper(std::string_view pem, const store::People &keys);

bool holdsPaperParts(std::string_view text);

/// The PEM again, from parts that were scanned or typed in any order, or from the PDF itself.
/// Nothing if the text has no part. Fails, naming the part, if one is missing or mistyped.
std::optional<std::string> joinPaperParts(std::string_view text);

} // namespace coprime::jobs
