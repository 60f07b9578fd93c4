// The store's JSON files, each with a format version. Private to this folder.
#pragma once

#include "pki/fingerprint.h"
#include "store/home.h"

#include <QJsonArray>
#include <QJsonObject>

namespace coprime::store {

constexpr std::size_t largestJsonFile = 1 << 30;

/// Empty if the file is absent. A damaged file, or one of a later format, fails and is left as it is.
QJsonObject readJsonFile(const Path &file);
void writeJsonFile(const Path &file, QJsonObject content, const StoreLock &lock);
/// The same for a file's content. The path only names it in an error.
QJsonObject parseJsonFile(ByteView content, const Path &file);
SecretBytes toJsonFile(QJsonObject content);
[[noreturn]] void failDamagedStore(const Path &file);
[[noreturn]] void failUnknownFormat(const Path &file, bool isNewer);

template <typename Range, typename Convert>
QJsonArray toJsonArray(const Range &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

std::vector<pki::Fingerprint> fingerprintsFromJson(const QJsonValue &list, const Path &file);

QString toBase64(ByteView bytes);
Bytes fromBase64(const QJsonValue &text);

} // namespace coprime::store
