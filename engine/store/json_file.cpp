#include "store/json_file.h"

#include "io/input_file.h"
#include "io/message.h"

#include <QJsonDocument>

namespace coprime::store {
namespace {

constexpr int formatVersion = 1;
constexpr std::size_t largestJsonFile = 1 << 30;

} // namespace

QJsonObject readJsonFile(const Path &file)
{
    if (!isPresent(file))
        return {};
    const SecretBytes content = readFile(file, largestJsonFile);
    QJsonObject object =
        QJsonDocument::fromJson(QByteArray::fromRawData(asText(content).data(), std::ssize(content)))
            .object();
    const int version = object.value("format").toInt();
    if (version > formatVersion)
        fail(ErrorCode::WrongFormat,
             Tr::tr("%1 was written by a newer version of Coprime.").arg(inQuotes(file)),
             Tr::tr("Update Coprime. The file was left as it is."));
    if (version != formatVersion)
        failDamagedStore(file);
    return object;
}

void writeJsonFile(const Path &file, QJsonObject content, const StoreLock &lock)
{
    content["format"] = formatVersion;
    const QByteArray json = QJsonDocument(content).toJson();
    lock.replace(file, asBytes({json.data(), static_cast<std::size_t>(json.size())}), 0600);
}

void failDamagedStore(const Path &file)
{
    fail(ErrorCode::Damaged, Tr::tr("%1 is damaged, and was left as it is.").arg(inQuotes(file)),
         Tr::tr("Put back a good copy of it, or move it away to start afresh."));
}

QString toBase64(ByteView bytes)
{
    return QString::fromLatin1(QByteArray::fromRawData(asText(bytes).data(), std::ssize(bytes)).toBase64());
}

Bytes fromBase64(const QJsonValue &text)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    return {bytes.begin(), bytes.end()};
}

} // namespace coprime::store
