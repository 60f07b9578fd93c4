#pragma once

#include "io/path.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace coprime::cli {

using Words = std::vector<std::string>;

/// The options and arguments of one command, bound to variables. Names are given as "-o,--output".
/// A variable may be a std::string, QString, Path, int, unsigned or double, or a list of one of these.
class Syntax {
public:
    enum class Need { Optional, Required };

    Syntax(const std::string &command, const QString &summary);
    ~Syntax();

    void flag(const char *names, bool &value, const QString &help);
    /// An option whose variable is a list may be repeated.
    template <typename T>
    void option(const char *names, const std::string &valueName, T &value, const QString &help)
    {
        add({names, valueName, help, isList<T>, Need::Optional}, storeIn(value));
    }
    template <typename T>
    void argument(const char *name, T &value, const QString &help, Need need = Need::Required)
    {
        add({name, {}, help, isList<T>, need}, storeIn(value));
    }
    /// An option that takes one of a few words, each of which stands for a value.
    template <typename T>
    void choice(const char *names, T &value, const std::vector<std::pair<std::string, T>> &choices,
                const QString &help)
    {
        Words words;
        for (const auto &[word, meaning] : choices)
            words.push_back(word);
        add({names, joined(words), help, false, Need::Optional},
            [&value, choices, words](const std::string &word) {
                value = choices[indexIn(words, word)].second;
            });
    }
    /// The two options, each named by one of its names, cannot be given together.
    void exclude(const char *one, const char *other);
    /// Later options are listed under this heading.
    void heading(const QString &text);
    /// Adds a paragraph, such as examples, to the end of the help.
    void explain(const QString &text);
    /// The first word that is no option, and all after it, are left for rest().
    void stopAtCommand();

    /// Returns false if the words ask for help instead. Fails with Usage.
    bool parse(const Words &words);
    Words rest() const;
    std::string help() const;

private:
    struct Parameter {
        std::string names;
        std::string valueName;
        QString help;
        bool isRepeated;
        Need need;
    };
    using Store = std::function<void(const std::string &)>;

    template <typename T>
    static constexpr bool isList = std::is_same_v<T, QStringList> || requires(T &list) {
        requires std::is_same_v<T, std::vector<typename T::value_type>>;
    };

    template <typename T>
    static Store storeIn(T &value)
    {
        return [&value](const std::string &word) {
            if constexpr (isList<T>)
                convert(word, value.emplace_back());
            else
                convert(word, value);
        };
    }
    static void convert(const std::string &word, std::string &value) { value = word; }
    static void convert(const std::string &word, QString &value) { value = QString::fromStdString(word); }
    static void convert(const std::string &word, Path &value);
    static void convert(const std::string &word, int &value);
    static void convert(const std::string &word, unsigned &value);
    static void convert(const std::string &word, double &value);
    static std::string joined(const Words &words);
    static std::size_t indexIn(const Words &words, const std::string &word);
    void add(const Parameter &parameter, const Store &store);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace coprime::cli
