#include "store/people_file.h"

#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"

#include <QRegularExpression>

namespace coprime::store {
namespace {

/// An SSH key with its comment, or an age recipient, anywhere in a line.
const QRegularExpression &keyInLine()
{
    static const QRegularExpression pattern(
        R"((?<![\w-])(?:((?:ssh|ecdsa|sk)-[\w@.-]{1,40})\h+(AAAA\S+)\h*(.*)|(age1[a-z0-9]{40,})))");
    return pattern;
}

pki::Identity identityInComment(const QString &comment)
{
    const bool isAddress =
        comment.section('@', 1).contains('.') && attempt([&] { pki::Identity::checkedEmail(comment); });
    return {comment, isAddress ? comment : QString()};
}

void addKeyLines(People &people, std::string_view text, const QString &fallbackName)
{
    if (text.find("AGE-SECRET-KEY-") != std::string_view::npos)
        fail(ErrorCode::Refused, Tr::tr("This is a secret age identity, which must stay with its owner."),
             Tr::tr("“age-keygen -y” prints its public key."));
    if (text.find("age1") == std::string_view::npos && text.find("AAAA") == std::string_view::npos)
        return;
    for (const QString &line : QString::fromUtf8(text).split('\n')) {
        // A key that is commented out was dropped on purpose.
        const QRegularExpressionMatch match = keyInLine().match(line);
        if (!match.hasMatch() || line.trimmed().startsWith('#'))
            continue;
        const QString key =
            match.hasCaptured(4) ? match.captured(4) : match.captured(1) + ' ' + match.captured(2);
        const QString comment = match.captured(3).trimmed();
        people.emplace_back(fromAgeKey(age::parsePublicKey(key.toStdString())),
                            comment.isEmpty() ? pki::Identity{fallbackName, {}} : identityInComment(comment));
    }
}

} // namespace

PeopleFile PeopleFile::read(ByteView content, const QString &fallbackName)
{
    PeopleFile file{{}, pki::KeyFile::read(content)};
    for (const pki::Certificate &certificate : file.contents.certificates)
        file.people.emplace_back(certificate);
    if (file.people.empty()) {
        for (const pki::PublicKey &key : file.contents.publicKeys)
            file.people.emplace_back(key, pki::Identity{fallbackName, {}});
    }
    if (file.contents.isEmpty())
        addKeyLines(file.people, asText(pki::toUtf8(content)), fallbackName);
    if (file.people.empty() && file.contents.isEmpty())
        fail(ErrorCode::WrongFormat, Tr::tr("There is no key or certificate in it."),
             Tr::tr("Coprime reads .rsapublic files, certificates, and SSH and age public keys."));
    return file;
}

PeopleFile PeopleFile::read(const Path &file)
{
    const SecretBytes content = readFile(file, pki::largestKeyFile);
    const QString stem = toQString(file.stem());
    const bool isTelling = !stem.startsWith('.') && !stem.startsWith("id_") && !isStandardStream(file);
    Result<PeopleFile> people = attempt([&] { return read(content, isTelling ? stem : QString()); });
    if (!people)
        fail(people.error().code(),
             Tr::tr("%1: %2").arg(inQuotes(file), QString::fromStdString(people.error().problem())),
             QString::fromStdString(people.error().hint()));
    return std::move(*people);
}

bool isLiteralKey(const QString &text)
{
    return (text.contains("AAAA") || text.startsWith("age1")) && keyInLine().match(text).capturedStart() == 0;
}

} // namespace coprime::store
