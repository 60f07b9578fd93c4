#include "core/syntax.h"

#include "base/result.h"
#include "io/message.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>

namespace coprime::cli {
namespace {

/// CLI11 reads "[a,b]" as a list, and gives "++", "%%" and "{}" meanings of its own. Such a word gets a
/// character in front that no argument can hold, so that it stays a name.
std::string shielded(const std::string &word)
{
    return word.find_first_of("[+%{") == 0 ? '\0' + word : word;
}

std::string unshielded(std::string word)
{
    std::erase(word, '\0');
    return word;
}

template <typename Number>
void readNumber(const std::string &word, Number &value)
{
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (failure != std::errc() || end != word.data() + word.size())
        fail(ErrorCode::Usage, Tr::tr("%1 is not a number of the right kind.").arg(inQuotes(Path(word))));
}

} // namespace

struct Syntax::Private {
    CLI::App app;
    std::string heading = Tr::tr("Options").toStdString();
    std::string footer;
};

Syntax::Syntax(const std::string &command, const QString &summary) : d(std::make_unique<Private>())
{
    d->app.name(command)->description(summary.toStdString());
    d->app.set_help_flag("-h,--help", Tr::tr("Show this help").toStdString())->group(d->heading);
    d->app.get_formatter()->column_width(30);
    d->app.get_formatter()->label("REQUIRED", "");
}

Syntax::~Syntax() = default;

void Syntax::flag(const char *names, bool &value, const QString &help)
{
    d->app.add_flag_callback(
              names, [&value] { value = true; }, help.toStdString())
        ->group(d->heading)
        ->option_text(" ")
        ->disable_flag_override();
}

void Syntax::add(const Parameter &parameter, const Store &store)
{
    const CLI::callback_t storeAll = [store, names = parameter.names](const CLI::results_t &words) {
        const auto stored = attempt([&] {
            for (const std::string &word : words)
                store(unshielded(word));
        });
        if (!stored)
            throw CLI::ValidationError(names, stored.error().problem());
        return true;
    };
    CLI::Option *option = d->app.add_option(parameter.names, storeAll, parameter.help.toStdString());
    option->group(d->heading)->type_name(parameter.valueName)->required(parameter.need == Need::Required);
    if (parameter.isRepeated)
        option->take_all();
    if (parameter.isRepeated && option->get_positional())
        option->expected(1, -1)->allow_extra_args();
    else
        option->option_text(parameter.valueName.empty() ? " " : parameter.valueName);
}

void Syntax::exclude(const char *one, const char *other)
{
    d->app.get_option(one)->excludes(d->app.get_option(other));
}

void Syntax::heading(const QString &text)
{
    d->heading = text.toStdString();
}

void Syntax::explain(const QString &text)
{
    d->footer += (d->footer.empty() ? "" : "\n\n") + text.toStdString();
    d->app.footer(d->footer);
}

void Syntax::stopAtCommand()
{
    d->app.prefix_command();
}

bool Syntax::parse(const Words &words)
{
    Words reversed;
    std::ranges::transform(words, std::back_inserter(reversed), shielded);
    std::ranges::reverse(reversed);
    try {
        d->app.parse(reversed);
    } catch (const CLI::CallForHelp &) {
        return false;
    } catch (const CLI::ParseError &error) {
        QString problem = visible(QString::fromStdString(unshielded(error.what())));
        fail(ErrorCode::Usage, problem.endsWith('.') ? problem : problem + '.',
             Tr::tr("See “%1 --help”.").arg(QString::fromStdString(d->app.get_name())));
    }
    return true;
}

Words Syntax::rest() const
{
    Words words = d->app.remaining();
    std::ranges::transform(words, words.begin(), unshielded);
    return words;
}

std::string Syntax::help() const
{
    return d->app.help();
}

void Syntax::convert(const std::string &word, Path &value)
{
    if (word.empty())
        fail(ErrorCode::Usage, Tr::tr("The name is empty."));
    value = word;
}

void Syntax::convert(const std::string &word, int &value)
{
    readNumber(word, value);
}

void Syntax::convert(const std::string &word, unsigned &value)
{
    readNumber(word, value);
}

void Syntax::convert(const std::string &word, double &value)
{
    readNumber(word, value);
}

std::string Syntax::joined(const Words &words)
{
    std::string text;
    for (const std::string &word : words)
        text += (text.empty() ? "" : "|") + word;
    return text;
}

std::size_t Syntax::indexIn(const Words &words, const std::string &word)
{
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        fail(ErrorCode::Usage,
             Tr::tr("%1 is not one of %2.").arg(inQuotes(Path(word)), QString::fromStdString(joined(words))));
    return static_cast<std::size_t>(found - words.begin());
}

} // namespace coprime::cli
