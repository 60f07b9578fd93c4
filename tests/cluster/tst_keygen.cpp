#include "lab.h"

using namespace coprime;
using namespace coprime::test;

class ClusterKeygenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void everyoneGetsAKey_data();
    void everyoneGetsAKey();
    void aKilledRankLosesNothing();
    void nothingIsReplaced();
    void badRowsAreNamedFirst();
};

#ifndef Q_MOC_RUN // It cannot read the scripts.

namespace {

void putPeople(const Lab &office)
{
    put(office / "people.csv", "name,email,passphrase\n"
                               "\"Müller, Zoë\",zoe@example.org,my very own words\n"
                               "=1+1,sum@example.org,\n"
                               "007,agent@example.org,\n"
                               "Dan,dan@example.org\n");
}

} // namespace

void ClusterKeygenTest::initTestCase()
{
    REQUIRE_PROGRAM("mpirun");
}

void ClusterKeygenTest::everyoneGetsAKey_data()
{
    addRankCounts();
}

void ClusterKeygenTest::everyoneGetsAKey()
{
    QFETCH(int, ranks);
    const Lab office;
    putPeople(office);
    VERIFY_RUNS(QString(R"sh(N=%1
        TAP_FILE=$PWD/wire cluster $N keygen --bits 2048 --threads 1 -o keys people.csv
        same "$(column keys.report.csv row name status | tr '\n' ' ')" \
            "2|Müller, Zoë|done 3|'=1+1|done 4|'007|done 5|Dan|done "
        same "$(column keys.report.csv fingerprint | sort -u | wc -l)" 4
        same "$(column keys.report.csv rank | sort -u | wc -l)" $((N ? N : 1))
        same "$(stat -c %a keys.passphrases.csv keys keys/zoe*/.rsap* | xargs)" "600 700 600 644"
        same "$(ls -A keys | xargs)" "agent@example.org dan@example.org sum@example.org zoe@example.org"
        { echo "my very own words"; column keys.passphrases.csv passphrase; } >secrets
        same "$(sort -u secrets | wc -l)" 4
        fails grep -Ff secrets keys.report.csv
        if [ $N -gt 1 ]; then
            grep -qa 'BEGIN ENCRYPTED PRIVATE KEY' wire
            fails grep -aFf secrets -e 'BEGIN PRIVATE KEY' wire
        fi)sh")
                    .arg(ranks));
}

void ClusterKeygenTest::aKilledRankLosesNothing()
{
    const Lab office;
    putPeople(office);
    VERIFY_RUNS(R"sh(
        "$CLI" ca init --home office --name Office --bits 2048 --no-passphrase
        run() { cluster 2 keygen --home office --certify --bits 2048 --threads 1 -o keys people.csv; }
        TAP_KILL=2 fails run
        fails ls keys/zoe*
        cp keys.passphrases.csv listed
        cluster 0 keygen --bits 2048 -o keys <(grep -e name -e Dan people.csv)
        made=$(ls keys | wc -l)
        sed -s '/END ENCRYPTED/,$d' keys/*/.rsaprivate | sort >before

        run
        same "$(statuses keys.report.csv)" "done=$((4 - made)) earlier=$made"
        same "$(column keys.report.csv certified_by | uniq)" Office
        same "$(cat keys/*/.rsaprivate | sort | comm -13 - before)" ""
        cmp listed keys.passphrases.csv
        "$CLI" ca export --home office -o authority.pem
        for public in keys/*/.rsapublic; do openssl verify -CAfile authority.pem <(openssl x509 -in $public); done
        openssl pkey -noout -in keys/zoe*/.rsaprivate -passin "pass:my very own words"
        column listed email passphrase | sed -n 's/^dan.*|//p' >dan
        "$CLI" sign --home keys/dan@example.org --passphrase-file dan people.csv
        "$CLI" verify --home office people.csv

        sha256sum keys/*/.rsap* >sums
        run
        same "$(statuses keys.report.csv)" earlier=4
        sha256sum --quiet -c sums
        # As if the run had ended between the record and the key files.
        cp -r keys whole; sed -i '/END ENCRYPTED/q' keys/dan*/.rsaprivate
        openssl req -new -x509 -key keys/dan*/.rsaprivate -passin file:dan -subj /CN=Dan \
            -addext subjectAltName=email:dan@example.org >>keys/dan*/.rsaprivate
        run
        diff -r keys whole
        same "$("$CLI" ca list --home office | grep -c @example.org)" 4)sh");
}

void ClusterKeygenTest::nothingIsReplaced()
{
    const Lab office;
    put(office / "people.csv", "name,email\nSomeone Else,ADA@example.org\n");
    VERIFY_SAYS("mkdir keys; cp -r $ADA keys/ada@example.org; cluster 0 keygen --force -o keys people.csv", 1,
                "something other than this person's key");
    VERIFY_RUNS("cmp $ADA/.rsaprivate keys/ada@example.org/.rsaprivate; same $(ls keys) ada@example.org");
    VERIFY_SAYS("cluster 0 keygen -f -o keys --report keys/ada*/.rsaprivate people.csv", 2,
                "cannot go among");
    VERIFY_SAYS("cluster 0 keygen -f -o k --report people.csv people.csv", 1, "would overwrite");
    VERIFY_SAYS("cluster 0 keygen -f -o k --report k.passphrases.csv people.csv", 1, "would overwrite");
    VERIFY_SAYS("echo mine >notes; cluster 0 keygen -f -o k --passphrases notes people.csv", 1, "not a list");
    VERIFY_SAYS("cluster 0 keygen -o k --report notes people.csv", 1, "--force");
    VERIFY_SAYS("cluster 0 keygen --certify -o k people.csv", 1, "no authority");
    VERIFY_SAYS("flock .k.coprime-journal $CLUSTER keygen --home h -o k people.csv", 1, "Another run");
    QVERIFY(!exists(office / "k"));
}

void ClusterKeygenTest::badRowsAreNamedFirst()
{
    const Lab office;
    put(office / "people.csv",
        "name,email\nAnn,ann@example.org\n\n,x@example.org\nBo,bo\nCy,ANN@example.org\n"
        "Doe, Jo,jo@example.org\nZo\xeb,zoe@example.org\nEd,../ed@example.org\n\"Flo,f@x\n");
    const Finished run = office.run("cluster 2 keygen -o keys people.csv");
    QCOMPARE(run.exitCode, 1);
    for (const char *words :
         {"Row 4: The name is empty", "Row 5: “bo” is not an email",
          "Row 6: “ANN@example.org” is also in row 2", "Row 7: It has more cells", "Row 8: It is not UTF-8",
          "Row 9: “../ed@example.org” cannot", "Row 10: A quotation mark"})
        QVERIFY2(run.errors.count(words) == 1, run.errors);
    QCOMPARE(namesIn(office.path()), QStringList{"people.csv"});
}

#endif

COPRIME_TEST(ClusterKeygenTest)
#include "tst_keygen.moc"
