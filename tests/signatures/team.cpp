#include "team.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coprime::test {
namespace {

constexpr auto teamFunctions = R"(
set -eo pipefail; CLI=$1 WORK=$PWD
as() { mkdir -p "$WORK/homes/$1"; HOME=$WORK/homes/$1 "$CLI" "${@:2}"; }
hire() { for name; do as $name keygen -q --name $name --email $name@example.org --bits 2048 --no-passphrase; done; }
found() { as $1 ca init -q --name "$1 CA" --bits 2048 --no-passphrase; as $1 ca export -o $1-ca.crt; }
enrol() { as $2 export --format request -f -o $2.req; as $1 ca issue -q -f -o $2.answer $2.req; as $2 import -q $2.answer; }
accept() { as $1 import -q "$2"; as $1 trust -q "$2"; }
ledger() { touch $1.index; ISSUER=$1 openssl ca -config ca.cnf -batch -keyfile $1.key "${@:2}" 2>ca.log || { cat ca.log >&2; false; }; }
certify() {
    [ -e $1.key ] || { as key-$1 keygen -q --name $1 --email $1@example.org --bits 2048 --no-passphrase; openssl pkey -in homes/key-$1/.rsaprivate -out $1.key; }
    openssl req -new -key $1.key -subj /CN=$1/emailAddress=$1@example.org -out $1.csr
    if [ $1 = $2 ]; then signer=-selfsign; else signer="-cert $2.crt"; fi
    ledger $2 $signer -notext -extensions $3 -in $1.csr -out $1.crt "${@:4}"
}
revoke() { ledger $2 -cert $2.crt -revoke $1.crt; ledger $2 -cert $2.crt -gencrl -out $2.crl "${@:3}"; }
cms() { openssl cms -sign -binary -in letter -outform der -out letter.p7s -signer $1.crt -inkey $1.key "${@:2}"; }
)";

constexpr auto authorityConfiguration = R"(
[ca]
default_ca = any
[any]
database = $ENV::ISSUER.index
new_certs_dir = .
rand_serial = yes
unique_subject = no
default_md = sha256
default_days = 100
default_crl_days = 100
policy = names
[names]
commonName = supplied
emailAddress = optional
[person]
keyUsage = critical, digitalSignature, keyEncipherment
extendedKeyUsage = emailProtection
[encryptor]
keyUsage = critical, keyEncipherment
[server]
extendedKeyUsage = serverAuth
[authority]
basicConstraints = critical, CA:true
keyUsage = critical, keyCertSign, cRLSign
)";

} // namespace

Team::Team()
{
    put(m_folder / "ca.cnf", authorityConfiguration);
    put(m_folder / "letter", QByteArray("Mixed line ends\r\nand bytes\n\r") + seededBytes(300));
}

Finished Team::run(const QString &script) const
{
    return runIn(m_folder.path(), "bash",
                 {"-c", teamFunctions + script, "bash", builtProgram("coprime-cli")});
}

QString Team::verdict(const QString &script) const
{
    const Finished finished = run(script + " --json");
    const QJsonArray items = QJsonDocument::fromJson(finished.output).array();
    if (items.size() != 1)
        return finished.output + finished.errors;
    return QString("%1 %2 %3")
        .arg(items[0]["content"].toString("-"), items[0]["trust"].toString("-"))
        .arg(finished.exitCode);
}

} // namespace coprime::test
