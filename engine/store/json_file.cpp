#include "store/json_file.h"

#include "io/input_file.h"
#include "io/message.h"

#include <QJsonDocument>

namespace coprime::store {
namespace {

constexpr int formatVersion = 1;

} // namespace

QJsonObject readJsonFile(const Path &file)
{
    if (!isPresent(file))
        return {};
    // It holds no secret, and growing and wiping a buffer would take a quarter of the time for a long list.
    InputFile input(file);
    const std::size_t size = std::min<std::uint64_t>(input.size().value_or(0), largestJsonFile);
    QByteArray content(static_cast<qsizetype>(size), Qt::Uninitialized);
    const MutableBytes buffer(reinterpret_cast<std::uint8_t *>(content.data()), size);
    return parseJsonFile(buffer.first(readFully(input, buffer)), file);
}

void writeJsonFile(const Path &file, QJsonObject content, const StoreLock &lock)
{
    lock.replace(file, toJsonFile(std::move(content)), 0600);
}

QJsonObject parseJsonFile(ByteView content, const Path &file)
{
    QJsonObject object =
        QJsonDocument::fromJson(QByteArray::fromRawData(QByteArrayView(content).data(), std::ssize(content)))
            .object();
    if (const int version = object.value("format").toInt(); version != formatVersion)
        failUnknownFormat(file, version > formatVersion);
    return object;
}

SecretBytes toJsonFile(QJsonObject content)
{
    content["format"] = formatVersion;
    const QByteArray json = QJsonDocument(content).toJson();
    return {json.begin(), json.end()};
}

void failUnknownFormat(const Path &file, bool isNewer)
{
    if (!isNewer)
        failDamagedStore(file);
    fail(ErrorCode::WrongFormat, Tr::tr("%1 was written by a newer version of Coprime.").arg(inQuotes(file)),
         Tr::tr("Update Coprime. The file was left as it is."));
}

std::vector<pki::Fingerprint> fingerprintsFromJson(const QJsonValue &list, const Path &file)
{
    std::vector<pki::Fingerprint> fingerprints;
    for (const auto hex : list.toArray()) {
        const std::optional<pki::Fingerprint> fingerprint = pki::Fingerprint::fromHex(hex.toString());
        if (!fingerprint)
            failDamagedStore(file);
        fingerprints.push_back(*fingerprint);
    }
    return fingerprints;
}

void failDamagedStore(const Path &file)
{
    fail(ErrorCode::Damaged, Tr::tr("%1 is damaged, and was left as it is.").arg(inQuotes(file)),
         Tr::tr("Put back a good copy of it, or move it away to start afresh."));
}

QString toBase64(ByteView bytes)
{
    return QString::fromLatin1(
        QByteArray::fromRawData(QByteArrayView(bytes).data(), std::ssize(bytes)).toBase64());
}

Bytes fromBase64(const QJsonValue &text)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    return {bytes.begin(), bytes.end()};
}

} // namespace coprime::store
