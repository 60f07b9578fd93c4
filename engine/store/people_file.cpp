#include "store/people_file.h"

#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "store/legacy_keys.h"

#include <QRegularExpression>

namespace coprime::store {
namespace {

/// An SSH key with its comment, or an age recipient, anywhere in a line. A mail program may break it at a
/// space.
const QRegularExpression &keyInLine()
{
    static const QRegularExpression pattern(
        R"((?<![\w-])(?:((?:ssh|ecdsa|sk)-[\w@.-]{1,40})[\s>\xa0]+(AAAA\S+)\h*(.*)|(age1[a-z0-9]{40,})))");
    return pattern;
}

pki::Identity identityInComment(const QString &comment)
{
    const bool isAddress =
        comment.section('@', 1).contains('.') && attempt([&] { pki::Identity::checkedEmail(comment); });
    return {comment, isAddress ? comment : QString()};
}

Person personWith(const age::PublicKey &key, const QString &comment, const QString &fallbackName)
{
    return {fromAgeKey(key),
            comment.isEmpty() ? pki::Identity{fallbackName, {}} : identityInComment(comment)};
}

void addKeyLines(People &people, QString text, const QString &fallbackName)
{
    // A key that is commented out was dropped on purpose.
    static const QRegularExpression commentedOut(R"(^\h*#.*)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : keyInLine().globalMatch(text.remove(commentedOut))) {
        const QString key =
            match.hasCaptured(4) ? match.captured(4) : match.captured(1) + ' ' + match.captured(2);
        people.push_back(
            personWith(age::parsePublicKey(key.toStdString()), match.captured(3).trimmed(), fallbackName));
    }
}

/// RFC 4716. The body is told by how every SSH key starts, so that line ends do not matter.
void addSsh2Blocks(People &people, const QString &text, const QString &fallbackName)
{
    static const QRegularExpression block(
        R"((?s)^(.*?)[\s>\xa0](AAAA[B-I][\w+/=\s>\xa0]*+)---- END SSH2 PUBLIC KEY)");
    static const QRegularExpression continuation(R"(\\\h*\R[>\h]*)");
    static const QRegularExpression commentHeader(R"re((?i)Comment:\h*(?|"(.*)"|(.*)))re");
    for (const QString &rest : text.split("---- BEGIN SSH2 PUBLIC KEY ----").mid(1)) {
        const QRegularExpressionMatch match = block.match(rest);
        if (!match.hasMatch())
            fail(ErrorCode::Damaged, Tr::tr("The public key is mistyped or cut off."),
                 Tr::tr("Copy all of it again."));
        const QByteArray wire = QByteArray::fromBase64(match.captured(2).toLatin1());
        const QString comment =
            commentHeader.match(match.captured(1).remove(continuation)).captured(1).trimmed();
        people.push_back(
            personWith(age::fromSshWire(Bytes(wire.begin(), wire.end())), comment, fallbackName));
    }
}

void addKeysInText(People &people, ByteView content, const QString &fallbackName)
{
    const SecretBytes utf8 = pki::toUtf8(content);
    const auto holds = [&](std::string_view mark) {
        return asText(utf8).find(mark) != std::string_view::npos;
    };
    if (holds("AGE-SECRET-KEY-"))
        fail(ErrorCode::Refused, Tr::tr("This is a secret age identity, which must stay with its owner."),
             Tr::tr("“age-keygen -y” prints its public key."));
    if (holds("BEGIN SSH2"))
        addSsh2Blocks(people, QString::fromUtf8(asText(utf8)), fallbackName);
    if (holds("age1") || holds("ssh-") || holds("ecdsa-"))
        addKeyLines(people, QString::fromUtf8(asText(utf8)), fallbackName);
}

} // namespace

PeopleFile PeopleFile::from(pki::KeyFile contents, ByteView content, const QString &fallbackName)
{
    PeopleFile file{{}, std::move(contents)};
    for (const pki::Certificate &certificate : file.contents.certificates)
        file.people.emplace_back(certificate);
    if (file.people.empty()) {
        for (const pki::PublicKey &key : file.contents.publicKeys)
            file.people.emplace_back(key, pki::Identity{fallbackName, {}});
    }
    for (const pki::Request &request : file.contents.requests)
        file.people.emplace_back(request.key, request.identity);
    const bool isDer = !file.contents.isEmpty() && asText(content).starts_with('0');
    if (!file.contents.holdsSecrets() && !isDer)
        addKeysInText(file.people, content, fallbackName);
    if (!file.people.empty() || !file.contents.isEmpty())
        return file;
    if (legacyKindOf(content) == LegacyFile::Public)
        fail(ErrorCode::Refused,
             Tr::tr("This is the public file of the 2003 RSA tool. Nothing is encrypted to such a key."),
             Tr::tr("Ask its owner for a new key."));
    fail(
        ErrorCode::WrongFormat, Tr::tr("There is no key or certificate in it."),
        Tr::tr(
            "Coprime reads RSA keys, certificates, .p12 files, its own backups, and SSH and age public keys."));
}

PeopleFile PeopleFile::read(ByteView content, const QString &fallbackName)
{
    return from(pki::KeyFile::read(content), content, fallbackName);
}

PeopleFile PeopleFile::read(const Path &file)
{
    const SecretBytes content = readFile(file, pki::largestKeyFile);
    Result<PeopleFile> people = attempt([&] { return read(content, nameSuggestedBy(file)); });
    if (!people)
        failInFile(file, people.error());
    return std::move(*people);
}

QString nameSuggestedBy(const Path &file)
{
    const QString stem = toQString(file.stem());
    return stem.startsWith('.') || stem.startsWith("id_") || isStandardStream(file) ? QString() : stem;
}

void failInFile(const Path &file, const Error &error)
{
    fail(error.code(), Tr::tr("%1: %2").arg(inQuotes(file), QString::fromStdString(error.problem())),
         QString::fromStdString(error.hint()));
}

bool isLiteralKey(const QString &text)
{
    return (text.contains("AAAA") || text.startsWith("age1")) && keyInLine().match(text).capturedStart() == 0;
}

} // namespace coprime::store
