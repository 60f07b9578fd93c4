#include "store/memo.h"

#include "io/sha256.h"
#include "store/json_file.h"

namespace coprime::store {

QString memoBasisOf(const pki::Certificates &trusted, const pki::Certificates &others,
                    const std::vector<pki::Crl> &crls)
{
    Sha256 hash;
    const auto add = [&](const auto &items) {
        for (const auto &item : items)
            hash.write(item.der());
        hash.write(asBytes("\n")); // No DER starts so.
    };
    add(trusted);
    add(others);
    add(crls);
    const Sha256::Digest digest = hash.finish();
    return toBase64(digest);
}

QJsonValue toMemo(const Certification &certification, const QString &basis)
{
    const Standing &standing = certification.standing;
    QJsonObject memo{{"basis", basis},
                     {"ends", standing.ends.toSecsSinceEpoch()},
                     {"ended", standing.ends < QDateTime::currentDateTimeUtc()}};
    if (standing.basis == Trust::Certified) {
        memo["voucher"] = standing.voucher;
        memo["issuers"] = toJsonArray(certification.issuers, &pki::Fingerprint::hex);
        memo["weak"] = standing.hasWeakChain;
    }
    if (certification.listsDue.isValid())
        memo["listsDue"] = certification.listsDue.toSecsSinceEpoch();
    return memo;
}

std::optional<Certification> fromMemo(const QJsonValue &memo, const QString &basis)
{
    const QJsonObject record = memo.toObject();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const qint64 ends = record[u"ends"].toInteger();
    if (record[u"basis"].toString() != basis || (ends < now) != record[u"ended"].toBool())
        return std::nullopt;
    Certification certification;
    Standing &standing = certification.standing;
    standing.ends = QDateTime::fromSecsSinceEpoch(ends, Qt::UTC);
    if (const QJsonValue voucher = record[u"voucher"]; voucher.isString()) {
        standing.basis = Trust::Certified;
        standing.voucher = voucher.toString();
        standing.hasWeakChain = record[u"weak"].toBool();
        certification.issuers = fingerprintsFromJson(record[u"issuers"], "contacts.json");
    }
    if (const QJsonValue due = record[u"listsDue"]; due.isDouble()) {
        certification.listsDue = QDateTime::fromSecsSinceEpoch(due.toInteger(), Qt::UTC);
        standing.hasOldCrl = due.toInteger() < now;
    }
    return certification;
}

} // namespace coprime::store
