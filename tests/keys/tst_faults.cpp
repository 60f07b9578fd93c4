#include "age/password_recipient.h"
#include "age/writer.h"
#include "workshop.h"

namespace coprime::test {

/// Whatever happens during a change, the store opens afterwards and no key is lost.
class TestStoreFaults : public QObject {
    Q_OBJECT

    /// The same backup under little password work, since it is opened many times.
    static void addQuickBackup(const Workshop &office)
    {
        const std::string text = contentOf(office / "backup.txt").toStdString();
        MemorySource source(asBytes(text));
        MemorySink sink;
        age::encrypt(std::array{age::passwordRecipient(toSecret(asBytes("file password")), 4)}, source, sink);
        put(office / "backup", QByteArrayView(sink.bytes()).toByteArray());
    }

private slots:
    void surviveEveryStep_data();
    void surviveEveryStep();
    void twoProgramsAtOnce();
};

void TestStoreFaults::surviveEveryStep_data()
{
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("holds"); // After any fault.
    const auto row = [](const char *name, const QString &setUp, const QString &command,
                        const QString &holds) { QTest::newRow(name) << setUp << command << holds; };
    const QString twoKeys =
        "rm -r homes/kim; newkey kim --no-passphrase; first=$(current kim); as kim encrypt -q -o 1.age letter; "
        "newkey kim --rotate --no-passphrase; as kim encrypt -q -o 2.age letter; as kim import -q $BOB/.rsapublic";
    const QString allOpen = "opens kim 1.age; opens kim 2.age; listed kim | grep -q Bob";
    const QString keygen = "keygen $WHO --bits 2048 --no-passphrase ";
    const QString oldOpens = "{ as kim decrypt -o - $secret letter.enc || true; } | cmp - letter";
    row("first key", "rm -r homes/kim/.rsa*", keygen, "true");
    row("rotate", twoKeys, keygen + "--rotate", allOpen);
    row("set aside", twoKeys, keygen + "--set-aside",
        "opens kim 1.age || opens nobody -i homes/kim/.rsaprivate.old-* 1.age");
    row("import", twoKeys, "import --use $ADA/.rsaprivate $EVE/.rsapublic", allOpen);
    row("use", twoKeys, "use $first", allOpen);
    row("renew", twoKeys, "renew", allOpen);
    row("delete", twoKeys, "delete-key --yes $first", "opens kim 2.age");
    row("trust", twoKeys, "trust Bob", allOpen);
    row("restore", twoKeys, "import --mine --password-file pw backup",
        allOpen +
            "; as kim import --mine --password-file pw backup; as kim ca export; listed kim | grep -q Eve");
    row("2003 home", "true", keygen, oldOpens);
    // Both files are put under a passphrase that is quick to try.
    row("passphrase", R"sh(newkey kim --no-passphrase; as kim encrypt -q -o 1.age letter
            own=homes/kim/.rsaprivate legacy=homes/kim/.local/share/coprime/keys-2003.pem
            seal() { openssl pkcs8 -topk8 -iter 1 -passout file:old; }
            { seal <$own; openssl x509 <$own; } >sealed; cat sealed >$own
            { sed '/END COPRIME 2003 PUBLIC/q' $legacy; sed 's/COPRIME 2003 KEY/PRIVATE KEY/' $legacy | seal |
              sed 's/ENCRYPTED PRIVATE/COPRIME 2003/'; } >sealed; cat sealed >$legacy)sh",
        "passwd --passphrase-file old --no-passphrase",
        "secret=; ! grep -q ENCRYPTED $own || secret='--passphrase-file old'; opens kim $secret 1.age; " +
            oldOpens);
}

void TestStoreFaults::surviveEveryStep()
{
    QFETCH(QString, setUp);
    QFETCH(QString, command);
    QFETCH(QString, holds);
    REQUIRE_PROGRAM("openssl");
    const Workshop office;
    put(office / "letter.enc", make2003Home(office / "homes/kim", seededPrime(512, 1), seededPrime(512, 2),
                                            contentOf(office / "letter")));
    if (command.contains("backup")) {
        VERIFY_RUNS(
            "newkey lee --no-passphrase; as lee import $EVE/.rsapublic; as lee ca init --name Office --bits 2048 --no-passphrase; "
            "as lee export --format backup --password-file pw | as lee decrypt --password-file pw - >backup.txt");
        addQuickBackup(office);
    }
    VERIFY_RUNS(QString(R"sh(%1; cp -a homes/kim start
        for fault in kill full; do for ((step = 1; ; ++step)); do
            rm -r homes/kim; cp -a start homes/kim; code=0
            env LD_PRELOAD=%4 FAULT=$fault FAULT_AT=$step "$CLI" --home homes/kim %2 2>said || code=$?
            grep -qF '[fault]' said || break
            echo "$fault at step $step" >&2; [ $fault = kill ] || [ $code = 0 ] || grep -qi 'full\|space\|room' said
            as kim keys -q >/dev/null; %3
        done; [ $code = 0 ]; [ $step -gt 4 ]; %3; done)sh")
                    .arg(setUp, command, holds, FAULT_LIBRARY));
}

void TestStoreFaults::twoProgramsAtOnce()
{
    const Workshop office;
    VERIFY_RUNS(R"sh(newkey kim --no-passphrase; current kim >kept
        for n in {1..8}; do newkey $n --no-passphrase; done
        for n in {1..8}; do
            { as kim import -q --mine homes/$n/.rsaprivate 2>said.$n && current $n >>kept || grep -q meanwhile said.$n; } & all+=($!)
            { as kim import -q homes/$n/.rsapublic && as lee import -q homes/$n/.rsapublic; } & all+=($!)
        done
        for one in ${all[*]}; do wait $one; done
        [ $(wc -l <kept) -gt 1 ]; listed kim | awk '$2 == "own" { print $3 }' | sort | cmp - <(sort kept)
        [ $(listed kim | wc -l) = 9 ]; [ $(listed lee | wc -l) = 8 ]; as kim check)sh");
}

COPRIME_TEST(TestStoreFaults)

} // namespace coprime::test

#include "tst_faults.moc"
