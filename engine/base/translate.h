// Messages of the folders that use no Qt. The others call Tr::tr().
#pragma once

#include <string>

namespace coprime {

/// The text in the user's language. Qt's lupdate finds the calls by this name; the context is always "Tr".
std::string translate(const char *context, const char *text);
/// Replaces "%1".
std::string withNumber(std::string text, std::size_t number);

/// Call it before any other thread starts.
void setTranslator(std::string (*translator)(const char *context, const char *text));

} // namespace coprime
