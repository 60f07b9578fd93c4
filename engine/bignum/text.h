#pragma once

#include "bignum/choice.h"

#include <string>

// Public numbers as text, with no sign, prefix or leading zeros. Parsing gives nothing if the text is empty
// or holds anything but digits.
namespace coprime::bignum {

/// In lower case.
std::string toHexVarTime(const Natural &x);
std::optional<Natural> parseHexVarTime(std::string_view text);

std::string toDecimalVarTime(const Natural &x, const Backend &backend = chosenBackend());
std::optional<Natural> parseDecimalVarTime(std::string_view text, const Backend &backend = chosenBackend());

} // namespace coprime::bignum
