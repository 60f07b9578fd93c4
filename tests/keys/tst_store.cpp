#include "workshop.h"

namespace coprime::test {

/// The two key files, and what happens to the keys in them.
class TestStore : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void opensslReadsBothFiles();
    void rotatesAndGoesBack();
    void changesThePassphraseOfAllKeys();
    void takesAnAccentedPassphraseInEitherForm();
    void setsAsideWhatItCannotOpen();
    void rebuildsThePublicFile();
    void keepsALinkToAnotherDisk();
    void deletesOnlyAfterAWarning();
    void leavesALaterFormatAlone();
};

void TestStore::initTestCase()
{
    REQUIRE_PROGRAM("openssl");
}

void TestStore::opensslReadsBothFiles()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --passphrase-file old; cd homes/kim
        openssl pkey -in .rsaprivate -passin file:../../old -check -noout | grep -q 'Key is valid'
        fails openssl pkey -in .rsaprivate -passin file:../../new -noout
        openssl asn1parse -in .rsaprivate | tr -d ' \n' | grep -q ':scrypt.*:4000.*:0F.*:05.*:aes-256-cbc'
        openssl x509 -in .rsapublic -noout -ext subjectAltName | grep -q email:kim@example.org
        openssl verify -check_ss_sig -CAfile .rsapublic -purpose smimeencrypt .rsapublic
        openssl pkey -pubin -in .rsapublic -outform der | sha256sum | cut -c-64 >../../print
        fails grep -q PRIVATE .rsapublic
        [ "$(stat -c %a .rsaprivate .rsapublic .local/share/coprime | xargs)" = '600 644 700' ]
        cd ../..; current kim | cmp - print)sh");
}

void TestStore::rotatesAndGoesBack()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; first=$(current kim); as kim encrypt -q -o 1.age letter
        fails newkey kim --no-passphrase
        newkey kim --rotate --no-passphrase; as kim encrypt -q -o 2.age letter
        [ "$(current kim)" != $first ]; listed kim | grep -q "retired own $first"
        opens kim 1.age; opens kim 2.age
        as kim use ${first:0:8}; [ "$(current kim)" = $first ]; opens kim 2.age; as kim check)sh");
    VERIFY_SAYS("as kim use kim", 1, "fits several of your keys");
}

void TestStore::changesThePassphraseOfAllKeys()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; as kim encrypt -q -o 1.age letter
        newkey kim --rotate --passphrase-file old; [ $(grep -c 'BEGIN ENCRYPTED' homes/kim/.rsaprivate) = 2 ]
        before=$(state kim); fails as kim passwd --passphrase-file new --no-passphrase; [ "$(state kim)" = "$before" ]
        as kim passwd --passphrase-file old --new-passphrase-file new
        fails as kim decrypt -o - --passphrase-file old 1.age; opens kim --passphrase-file new 1.age
        as kim passwd --passphrase-file new --no-passphrase
        fails grep -q ENCRYPTED homes/kim/.rsaprivate; opens kim 1.age)sh");
}

void TestStore::takesAnAccentedPassphraseInEitherForm()
{
    const Workshop office;
    put(office / "composed", "caf\u00e9");
    put(office / "decomposed", "cafe\u0301");
    VERIFY_RUNS(R"sh(newkey kim --passphrase-file decomposed; as kim encrypt -q letter
        openssl pkey -in homes/kim/.rsaprivate -passin file:composed -aes256 -passout file:decomposed -out theirs
        opens kim --passphrase-file decomposed letter.age; opens nobody -i theirs --password-file decomposed letter.age)sh");
}

void TestStore::setsAsideWhatItCannotOpen()
{
    const Workshop office;
    VERIFY_RUNS("mkdir -p homes/kim; echo something else | tee was >homes/kim/.rsaprivate");
    VERIFY_SAYS("newkey kim --no-passphrase", 1, "was left as it is");
    VERIFY_SAYS("as kim import $ADA/.rsaprivate --no-passphrase", 1, "was left as it is");
    VERIFY_RUNS("cmp was homes/kim/.rsaprivate; newkey kim --set-aside --no-passphrase; as kim check; "
                "cmp was homes/kim/.rsaprivate.old-*");
}

void TestStore::rebuildsThePublicFile()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; public=homes/kim/.rsapublic; cp $public good
        for damage in "rm $public" "cp $BOB/.rsapublic $public" "truncate -s 900 $public" "cp homes/kim/.rsaprivate $public"; do
            $damage; fails as kim check >report; grep -q 'can be rebuilt' report
            as kim check --repair; cmp good $public
        done
        cmp $BOB/.rsapublic $public.old-????-??-??)sh");
}

void TestStore::keepsALinkToAnotherDisk()
{
    const Workshop office;
    VERIFY_RUNS(
        R"sh(newkey kim --no-passphrase; mv homes/kim/.rsaprivate stick; ln -s $PWD/stick homes/kim/.rsaprivate
        newkey kim --rotate --no-passphrase; [ -L homes/kim/.rsaprivate ]; [ $(grep -c 'BEGIN PRIVATE' stick) = 2 ]
        mv stick unplugged; fails newkey kim --no-passphrase; [ ! -e stick ])sh");
}

void TestStore::deletesOnlyAfterAWarning()
{
    const Workshop office;
    VERIFY_RUNS(
        "newkey kim --no-passphrase; current kim >first; as kim encrypt -q letter; "
        "as kim group us kim $BOB/.rsapublic; newkey kim --rotate --no-passphrase; state kim >before");
    VERIFY_SAYS("as kim delete-key $(cat first)", 1, "will no longer open");
    VERIFY_SAYS("as kim delete-key --yes $(current kim)", 1, "This is your current key");
    VERIFY_SAYS("as kim delete-key --yes --backup none/b --password-file pw $(cat first)", 1, "none/b");
    VERIFY_RUNS(R"sh(state kim | cmp - before
        as kim delete-key --yes --backup saved --password-file pw $(cat first)
        fails as kim decrypt -o - letter.age; as kim encrypt -q -r us -o group.age letter
        opens nobody -i saved --password-file pw letter.age
        as kim delete-key --yes kim; [ "$(ls -A homes/kim)" = .local ]; newkey kim --no-passphrase)sh");
}

void TestStore::leavesALaterFormatAlone()
{
    const Workshop office;
    const Path contacts = put(office / "homes/kim/.local/share/coprime/contacts.json", R"({"format": 2})");
    VERIFY_SAYS("as kim import $BOB/.rsapublic", 1, "newer version");
    QCOMPARE(contentOf(contacts), R"({"format": 2})");
}

COPRIME_TEST(TestStore)

} // namespace coprime::test

#include "tst_store.moc"
