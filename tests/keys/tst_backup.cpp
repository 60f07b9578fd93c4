#include "workshop.h"

namespace coprime::test {

class TestBackup : public QObject {
    Q_OBJECT
private slots:
    void restoresALostHome();
    void mergesWithoutLosingEitherSide();
    void undoesNoRevocation();
    void mendsAForgottenPassphrase();
    void restoresFromPaper();
};

void TestBackup::restoresALostHome()
{
    REQUIRE_PROGRAM("openssl");
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; as kim encrypt -q -o 1.age letter
        newkey kim --rotate --passphrase-file old; as kim encrypt -q -o 2.age letter
        as kim import -q $BOB/.rsapublic $EVE/.rsapublic; as kim trust -q Bob; as kim group -q team Bob Eve
        as kim ca init -q --name Office --bits 2048 --passphrase-file old
        as kim keys 2>&1 | grep 'no backup yet'; listed kim >before; cp homes/kim/.rsapublic public
        as kim export --format backup --passphrase-file old --password-file pw -o backup
        [ $(stat -c %a backup) = 600 ]; head -c 40 backup | grep -qz 'age-encryption.org/v1.-> scrypt'
        as kim keys 2>&1 | fails grep 'no backup yet'
        rm -r homes/kim; fails as kim import --passphrase-file new --password-file old backup; [ ! -e homes/kim ]
        as kim import --passphrase-file new --password-file pw backup
        listed kim | cmp - before; cmp public homes/kim/.rsapublic; as kim keys 2>&1 | fails grep 'no backup yet'
        opens kim --passphrase-file new 1.age; opens kim --passphrase-file new 2.age; as kim group team | grep -q Eve
        fails grep -r 'BEGIN PRIVATE' homes/kim
        eve export --format request -o request; as kim ca issue --passphrase-file new -o answer request
        before=$(state kim); as kim import --password-file pw backup; [ "$(state kim)" = "$before" ]
        as nobody decrypt -q --password-file pw -o - backup >text; openssl pkey -in text -pubout | cmp - <(openssl pkey -pubin -in public))sh");
    // What grants trust counts only inside the encrypted file.
    VERIFY_RUNS("as lee import --no-passphrase text; listed lee | fails grep -w confirmed");
}

void TestBackup::mergesWithoutLosingEitherSide()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; as kim encrypt -q -o 1.age letter; newkey lee --no-passphrase
        for home in $ADA $BOB $EVE homes/lee; do as kim import -q $home/.rsapublic; done
        as kim trust -q Ada; as kim trust -q Bob; as kim trust -q lee; as kim untrust -q Eve; as kim group -q team Ada Bob
        as kim ca init -q --name Office --bits 2048 --no-passphrase
        as kim export -q --format backup --password-file pw -o backup

        newkey max --no-passphrase; current max >mine; as max encrypt -q -o 2.age letter
        as max import -q {$ADA,$BOB,$EVE}/.rsapublic; as max untrust -q Bob; as max trust -q Eve; as max group -q team Ada
        as max ca init -q --name Other --bits 2048 --no-passphrase; state max >before)sh");
    VERIFY_SAYS("as max import --password-file pw backup", 1, "--mine");
    VERIFY_SAYS("state max | cmp - before; as max import --mine --password-file pw backup", 0,
                "put beside it");
    VERIFY_RUNS(R"sh(current max | cmp - mine; opens max 1.age; opens max 2.age
        [ "$(listed max | awk '$1 == "contact" { print $4, $2 }' | xargs)" = 'Ada confirmed Bob unconfirmed Eve unconfirmed lee confirmed' ]
        as max group team | fails grep Bob; as max group 'team 2' | grep -q Bob
        as max ca export | openssl x509 -noout -subject | grep -q Other; grep -q 'PRIVATE KEY' homes/max/.local/share/coprime/authority-*.json)sh");
}

void TestBackup::undoesNoRevocation()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(as boss ca init -q --name Office --bits 2048 --no-passphrase
        eve export --format request -o request; as boss ca issue -q -o answer request; as boss trust -q Eve
        as boss export -q --format backup --password-file pw -o backup; as boss ca revoke -q --yes Eve
        as boss import --mine --password-file pw backup
        listed boss | grep -q 'revoked .* Eve'; as boss ca crl | openssl crl -noout -text | grep -q 'Serial Number')sh");
}

void TestBackup::mendsAForgottenPassphrase()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --passphrase-file old; as kim encrypt -q letter; cp homes/kim/.rsaprivate was
        as kim export -q --format backup --passphrase-file old --password-file pw -o backup
        as kim import --set-aside --passphrase-file new --password-file pw backup
        opens kim --passphrase-file new letter.age; cmp was homes/kim/.rsaprivate.old-*)sh");
}

void TestBackup::restoresFromPaper()
{
    REQUIRE_PROGRAM("pdftoppm");
    REQUIRE_PROGRAM("zbarimg");
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; as kim encrypt -q -o 1.age letter
        as kim keygen -q --rotate --no-passphrase --name 'Kim (李)' --bits 4096; as kim encrypt -q -o 2.age letter; listed kim >before
        as kim export --format paper --password-file pw -o paper.pdf; rm -r homes/kim
        pdftoppm -gray paper.pdf page 2>problems; [ ! -s problems ]
        zbarimg -q --nodbus --raw -Sdisable -Sqrcode.enable $(ls -r page-*) >scanned; fails grep 'BEGIN PRIVATE' scanned
        as kim import --no-passphrase --password-file pw scanned; listed kim | cmp - before; opens kim 1.age; opens kim 2.age
        pdftotext -layout paper.pdf typed; grep -q 'coprime-cli import' typed
        for source in typed paper.pdf; do opens nobody -i $source --password-file pw 1.age; done)sh");
    VERIFY_SAYS("sed '/part 3 of/,/End of part/d' scanned >less; as lee import less", 1, "missing: 3.");
    VERIFY_SAYS("sed '/part 2 of/{n;s/[A-Y]/Z/}' scanned >typo; as lee import typo", 1,
                "Part 2 of the paper backup is mistyped");
}

COPRIME_TEST(TestBackup)

} // namespace coprime::test

#include "tst_backup.moc"
