#include "support/office.h"

namespace coprime::test {
namespace {

/// `capped MIB SECONDS ARGUMENT...` is Ada's console. The system stops it after that much processor time or
/// at 2 GiB, and it exits with 9 if it ever held more memory than MIB.
constexpr auto caps = R"sh(
capped() {
    local code=0
    (ulimit -t $2 -d $((2 << 20)); HOME=$ADA exec time -q -f %M -o peak "$CLI" "${@:3}") || code=$?
    [ $(<peak) -le $(($1 << 10)) ] || { echo "It took $(<peak) KiB." >&2; return 9; }
    return $code
}
)sh";

constexpr auto inputMakers = R"sh(
set -f; echo Dear Bob >letter; echo secret >password
der() { printf '%s\n' asn1=SEQUENCE:top '[top]' "${@:2}" >der.cnf; openssl asn1parse -genconf der.cnf -noout -out $1; }
number() { python3 -c "print(f'INTEGER:0x{$1:X}')"; }
rsaKey() { der key "n=$(number "(2**9689-1) * (2**4423-1) * (2**2203-1) * ($1)")" "e=$(number $2)"; }
padded() { head -c $2 <(cat $1; yes "${3-}") >padded; }
curveKeys() {
    python3 -c "
import base64, hashlib
for n in range($1):
    der = bytes.fromhex('302a300506032b656e032100') + hashlib.sha256(b'%d' % n).digest()
    print('-----BEGIN PUBLIC KEY-----', base64.b64encode(der).decode(), '-----END PUBLIC KEY-----')" >people
}
passwordFile() {
    printf 'age-encryption.org/v1\n-> scrypt %022d %s\n%043d\n--- %043d\n%032d' 0 @ 0 0 0 | sed "2,4y/0/A/; s/@/$1/" >file.age
}
sealedKey() {
    der key a=SEQUENCE:pbes2 b=OCT:0123456789abcdef '[pbes2]' a=OID:PBES2 b=SEQUENCE:both \
        '[both]' a=SEQUENCE:kdf b=SEQUENCE:cipher '[cipher]' a=OID:aes-256-cbc b=OCT:0123456789abcdef \
        '[kdf]' a=OID:$1 b=SEQUENCE:work '[work]' salt=OCT:01234567 "${@:2}"
}
signedBy() { openssl cms -sign -binary -in letter -outform der -out letter.p7s "$@"; }
chainOf() {
    for link in $(seq $1); do
        openssl req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -keyout $link.key \
            -subj /CN=$link -out $link.crt $issuer -addext basicConstraints=CA:$([ $link = $1 ] && echo false || echo true) 2>log
        issuer="-CA $link.crt -CAkey $link.key"
    done
    cat $(seq -f %g.crt 2 $(($1 - 1))) >links
    signedBy -signer $1.crt -inkey $1.key -certfile links
    ada import -q --home home 1.crt; ada trust -q --home home 1.crt
}
)sh";

} // namespace

/// Each limit in docs/security.md from both sides, through the console.
class TestLimits : public QObject {
    Q_OBJECT

    static void row(const char *name, const QString &script, int exitCode = 0, const char *words = "")
    {
        QTest::newRow(name) << script << exitCode << QByteArray(words);
    }

    static void addKeyRows()
    {
        const QString encrypt = "; capped 32 2 encrypt -r ./key letter";
        row("modulus and exponent", "rsaKey 2**69-19 2**64-59" + encrypt);
        row("modulus, over", "rsaKey 2**70-35 65537" + encrypt, 1, "16,384");
        row("modulus, far over", "rsaKey 2**800000+1 65537" + encrypt, 1, "16,384");
        row("exponent, over", "rsaKey 2**69-19 2**64+13" + encrypt, 1, "64 bits");
        row("recipients", "curveKeys 1023; capped 32 5 encrypt -q -r ./people letter; "
                          "capped 32 2 decrypt -o - letter.age | cmp - letter");
        row("recipients, over", "curveKeys 1024; capped 32 5 encrypt -q -r ./people letter", 1,
            "1024 recipients");
        row("chain", "chainOf 10; capped 32 2 verify --home home letter");
        row("chain, over", "chainOf 11; capped 32 2 verify --home home letter >&2", 3, "more than 10");
        const QString signers =
            "signedBy -nocerts $(yes -- -signer $ADA/.rsaprivate | head -%1); capped 32 2 verify letter";
        row("signers", signers.arg(64));
        row("signers, over", signers.arg(65), 1, "more than 64");
    }

    static void addSizeRows()
    {
        const QString import = "; capped 160 10 import --home home padded";
        const QString crl = "ada ca init --home ca --name Team --bits 2048 --no-passphrase; "
                            "{ ada ca export --home ca; ada ca crl --home ca; } >crl; ";
        const QString verify = "; capped 160 10 verify --signature padded letter";
        const QString sign = "signedBy -signer $ADA/.rsaprivate -outform pem; ";
        row("certificate file", "padded $BOB/.rsapublic 16777216" + import);
        row("certificate file, over", "padded $BOB/.rsapublic 16777217" + import, 1, "16 MiB");
        row("key file", "padded $BOB/.rsaprivate 16777216" + import + " --no-passphrase");
        row("key file, endless", "capped 64 2 import --home home /dev/zero", 1, "16 MiB");
        row("key file of false starts", "padded letter 16777216 'ssh-a > -----BEGIN PGP A'" + import, 1,
            "no key");
        row("revocation list", crl + "padded crl 16777216" + import);
        row("revocation list, over", crl + "padded crl 16777217" + import, 1, "16 MiB");
        row("signature file", sign + "padded letter.p7s 16777216" + verify);
        row("signature file, over", sign + "padded letter.p7s 16777217" + verify, 1, "16 MiB");
        row("attached content",
            "truncate -s 256M big; capped 1000 30 sign --attached big; rm big; capped 1000 30 verify big.p7m");
        row("attached content, over", "truncate -s 268435457 big; capped 32 2 sign --attached big", 1,
            "256 MiB");
        row("attached content, far over",
            "ada sign --attached letter; truncate -s 9G letter.p7m; capped 32 2 verify letter.p7m", 1,
            "256 MiB");
        row("detached content", "truncate -s 600M big; capped 32 30 sign big; capped 32 30 verify big");
    }

    static void addPasswordRows()
    {
        const QString import =
            "; capped 32 %1 import --home home --no-passphrase --password-file password key";
        // Trying the password would take 4 GiB, so this goes only as far as being asked for it.
        row("age's scrypt", "passwordFile 22; capped 32 2 decrypt file.age", 2, "--password-file");
        row("age's scrypt, over", "passwordFile 23; capped 32 2 decrypt --password-file password file.age", 1,
            "the limit is 22");
        row("PBKDF2", "sealedKey PBKDF2 rounds=INT:10000000" + import.arg(60), 1, "is wrong");
        row("PBKDF2, over", "sealedKey PBKDF2 rounds=INT:10000001" + import.arg(2), 1, "more work");
        row("a PKCS #12 file's PBMAC1, over",
            "der key a=INT:3 b=SEQUENCE:safes c=SEQUENCE:mac [safes] a=OID:pkcs7-data b=EXP:0,FORMAT:HEX,OCT:3000 "
            "[mac] a=SEQUENCE:digest b=OCT:01234567 [digest] a=SEQUENCE:pbmac1 b=OCT:0123 "
            "[pbmac1] a=OID:PBMAC1 b=SEQUENCE:both [both] a=SEQUENCE:kdf b=SEQUENCE:hmac [hmac] a=OID:hmacWithSHA256 "
            "[kdf] a=OID:PBKDF2 b=SEQUENCE:work [work] a=OCT:01234567 b=INT:10000001 c=INT:32 d=SEQUENCE:hmac" +
                import.arg(2),
            1, "more work");
        row("a key's scrypt, over", "sealedKey id-scrypt n=INT:16384 r=INT:8 p=INT:257" + import.arg(2), 1,
            "more work");
    }

private slots:
    void holdsUnderCaps_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("words");
        addKeyRows();
        addSizeRows();
        addPasswordRows();
    }

    void holdsUnderCaps()
    {
        REQUIRE_PROGRAM("time");
        REQUIRE_PROGRAM("openssl");
        REQUIRE_PROGRAM("python3");
        QFETCH(QString, script);
        QFETCH(int, exitCode);
        QFETCH(QByteArray, words);
        const Office office;
        VERIFY_SAYS(QString(caps) + inputMakers + script, exitCode, words);
    }
};

COPRIME_TEST(TestLimits)

} // namespace coprime::test

#include "tst_limits.moc"
