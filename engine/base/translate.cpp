#include "base/translate.h"

namespace coprime {
namespace {

std::string (*chosenTranslator)(const char *, const char *) = nullptr;

} // namespace

std::string translate(const char *context, const char *text)
{
    return chosenTranslator ? chosenTranslator(context, text) : text;
}

std::string withNumber(std::string text, std::size_t number)
{
    return text.replace(text.find("%1"), 2, std::to_string(number));
}

void setTranslator(std::string (*translator)(const char *, const char *))
{
    chosenTranslator = translator;
}

} // namespace coprime
