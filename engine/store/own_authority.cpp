#include "store/own_authority.h"

#include "base/result.h"
#include "io/input_file.h"
#include "store/json_file.h"

namespace coprime::store {

std::optional<OwnAuthority> OwnAuthority::load(const Home &home)
{
    const Path file = home.authorityFile();
    return isPresent(file) ? std::optional(parse(readFile(file, largestJsonFile), file)) : std::nullopt;
}

OwnAuthority OwnAuthority::parse(ByteView content, const Path &file)
{
    const QJsonObject json = parseJsonFile(content, file);
    const Result<OwnKeys> keys =
        attempt([&] { return parseOwnKeys(asBytes(json["key"].toString().toStdString())); });
    const std::optional<pki::Crl> crl = pki::Crl::fromDer(fromBase64(json["crl"]));
    if (!keys || !crl)
        failDamagedStore(file);
    OwnAuthority authority{keys->front(), *crl, static_cast<std::uint64_t>(json["crlNumber"].toInteger())};
    for (const auto value : json["issued"].toArray()) {
        const QJsonObject record = value.toObject();
        std::optional<pki::Certificate> certificate =
            pki::Certificate::fromDer(fromBase64(record["certificate"]));
        if (!certificate)
            failDamagedStore(file);
        authority.issued.push_back(
            {std::move(*certificate), QDateTime::fromString(record["revoked"].toString(), Qt::ISODate)});
    }
    return authority;
}

SecretBytes OwnAuthority::toFile() const
{
    QJsonArray records;
    for (const auto &[certificate, revoked] : issued)
        records.append(QJsonObject{{"certificate", toBase64(certificate.der())},
                                   {"revoked", revoked.toString(Qt::ISODate)}});
    return toJsonFile({{"key", QString::fromLatin1(QByteArrayView(key.pem()))},
                       {"crl", toBase64(crl.der())},
                       {"crlNumber", static_cast<qint64>(crlNumber)},
                       {"issued", records}});
}

void OwnAuthority::save(const Home &home, const StoreLock &lock) const
{
    lock.replace(home.authorityFile(), toFile(), 0600);
}

} // namespace coprime::store
