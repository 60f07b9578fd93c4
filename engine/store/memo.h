// Checking a chain takes far longer than listing a person, so the outcome is stored with them. Only lists use
// it: encrypting and checking a signature examine the chain afresh. Private to this folder.
#pragma once

#include "store/authorities.h"

#include <QJsonValue>

namespace coprime::store {

/// Changes with anything that an outcome depends on, apart from the person's certificates and the time.
QString memoBasisOf(const pki::Certificates &trusted, const pki::Certificates &others,
                    const std::vector<pki::Crl> &crls);

QJsonValue toMemo(const Certification &certification, const QString &basis);
/// Nothing if it was made on another basis, or if its chain has ended since and another may be better.
std::optional<Certification> fromMemo(const QJsonValue &memo, const QString &basis);

} // namespace coprime::store
