// The store's JSON files, each with a format version. Private to this folder.
#pragma once

#include "store/home.h"

#include <QJsonArray>
#include <QJsonObject>

namespace coprime::store {

/// Empty if the file is absent. A damaged file, or one of a later format, fails and is left as it is.
QJsonObject readJsonFile(const Path &file);
void writeJsonFile(const Path &file, QJsonObject content, const StoreLock &lock);
[[noreturn]] void failDamagedStore(const Path &file);

QString toBase64(ByteView bytes);
Bytes fromBase64(const QJsonValue &text);

} // namespace coprime::store
