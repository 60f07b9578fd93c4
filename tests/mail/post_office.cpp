#include "post_office.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coprime::test {

PostOffice::PostOffice()
{
    const QByteArray report = reportMark + seededBytes(150'000);
    put(*this / "report", report);
    QByteArray lines;
    for (qsizetype at = 0; at < report.size(); at += 57)
        lines += report.mid(at, 57).toBase64() + "\r\n";
    put(*this / "entity",
        "Content-Type: multipart/mixed; boundary=part\r\n\r\n--part\r\nContent-Type: text/plain\r\n\r\nDear Bob,\r\n\r\n"
        "--part\r\nContent-Type: application/octet-stream; name=report\r\nContent-Transfer-Encoding: base64\r\n\r\n" +
            lines + "--part--\r\n");
    for (const std::string person : {"ada", "bob"}) {
        const QByteArray keys = contentOf(homeOf(person.c_str()) / ".rsaprivate");
        const qsizetype certificate = keys.indexOf("-----BEGIN CERTIFICATE");
        put(*this / (person + ".key"), keys.left(certificate));
        put(*this / (person + ".crt"), keys.mid(certificate));
    }
}

Finished PostOffice::run(const QString &script) const
{
    return Office::run(R"(
        seal() { openssl cms -encrypt -binary -aes256 -recip bob.crt "$@"; }
        sign() { openssl cms -sign -signer ada.crt -inkey ada.key "$@"; }
        read_mail() { python3 ')" MAIL_TESTS R"(/read_mail.py' "$@"; }
        new() { HOME=$PWD/newcomer "$CLI" "$@"; }
        newcomer() { mkdir newcomer; new keygen --quiet --name "$1" --email "$2" --bits 2048 --no-passphrase; }
    )" + script);
}

QString PostOffice::verdictOn(const QString &file) const
{
    const Finished checked = run("bob verify --json " + file);
    const QJsonObject item = QJsonDocument::fromJson(checked.output).array().at(0).toObject();
    return item["content"].toString("-") + ' ' + item["trust"].toString("-") + ' ' +
           QString::number(checked.exitCode);
}

} // namespace coprime::test
