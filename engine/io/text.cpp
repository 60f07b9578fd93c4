#include "io/text.h"

#include <QTextStream>

namespace coprime {

QString decodeText(ByteView bytes)
{
    return QTextStream(QByteArray::fromRawData(QByteArrayView(bytes).data(), std::ssize(bytes))).readAll();
}

} // namespace coprime
