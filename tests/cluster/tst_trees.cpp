#include "lab.h"

using namespace coprime;
using namespace coprime::test;

class ClusterTreeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void encryptsEachFile_data();
    void encryptsEachFile();
    void encryptingContinues();
    void verifiesEachFile_data();
    void verifiesEachFile();
    void exitCodeIsTheConsoles();
    void verifyingContinuesWithWhatIsUnchanged();
    void aRankWithOtherContactsRefuses();
};

#ifndef Q_MOC_RUN // It cannot read the scripts.

namespace {

/// 42 files.
void putTree(const Lab &office)
{
    for (int index = 0; index < 40; ++index)
        put(office / "tree" / std::to_string(index % 4) / ("f" + std::to_string(index)),
            seededBytes(qsizetype{100} * index, static_cast<unsigned>(index)));
    put(office / "tree/=sum, 文", "text");
    put(office / "tree/deep/er/empty", "");
}

/// The folder 0 is signed as a whole and every other file by itself, with some of each verdict.
Finished signTree(const Lab &office)
{
    putTree(office);
    return office.run(
        R"sh(cd tree; rm -r 3 deep; bob sign 0 1/* =sum*; eve sign 2/f2; ada sign --attached 2/f6
        rm 2/f6 2/f[1-3]?; echo more >>1/f1; echo new >new)sh");
}

} // namespace

void ClusterTreeTest::initTestCase()
{
    REQUIRE_PROGRAM("mpirun");
}

void ClusterTreeTest::encryptsEachFile_data()
{
    addRankCounts();
}

void ClusterTreeTest::encryptsEachFile()
{
    QFETCH(int, ranks);
    const Lab office;
    putTree(office);
    VERIFY_RUNS(QString(R"sh(ln -s 0 tree/link
        cluster %1 encrypt -r Bob -o out tree/
        same "$(statuses out.report.csv)" "done=42 skipped=1"
        column out.report.csv file | grep -x "'=sum, 文"
        for folder in . 0 1 2 3 deep/er; do bob decrypt -q -o back/$folder/ out/$folder/*.age; done
        rm tree/link; diff -r tree back
        ada decrypt -o - out/1/f1.age | cmp - tree/1/f1)sh")
                    .arg(ranks));
}

void ClusterTreeTest::encryptingContinues()
{
    const Lab office;
    putTree(office);
    VERIFY_RUNS(R"sh(
        TAP_KILL=2 TAP_AFTER=out/deep/er/empty.age fails cluster 2 encrypt -r Bob --threads 1 -o out tree
        find out -name '*.age' -exec sha256sum {} + >sums
        cluster 2 encrypt -r Bob -o out tree
        sha256sum --quiet -c sums
        same $(column out.report.csv status | grep -c earlier) $(wc -l <sums)
        same $(find out -name '*.age' | wc -l) 42)sh");
    VERIFY_SAYS("sleep 0.02; echo changed >tree/1/f1; cluster 0 encrypt -r Bob -o out tree", 1,
                "as it is now");
    VERIFY_RUNS(R"sh(cluster 0 encrypt --force -r Bob -o out tree
        same "$(statuses out.report.csv)" "done=1 earlier=41"
        same $(bob decrypt -o - out/1/f1.age) changed)sh");
    VERIFY_SAYS("cluster 0 encrypt -o out tree", 1, "for other people");
    VERIFY_RUNS(R"sh(cluster 0 encrypt --force -o out tree; same $(statuses out.report.csv) done=42
        fails bob decrypt -o - out/1/f1.age)sh");
    VERIFY_SAYS("cluster 0 encrypt -o tree/out tree", 2, "inside one another");
    VERIFY_SAYS("cluster 0 encrypt -o out --report tree/report.csv tree", 2, "cannot go among");
}

void ClusterTreeTest::verifiesEachFile_data()
{
    addRankCounts();
}

void ClusterTreeTest::verifiesEachFile()
{
    QFETCH(int, ranks);
    const Lab office;
    VERIFY_EXIT(signTree(office), 0);
    VERIFY_SAYS(QString("cluster %1 verify tree").arg(ranks), 1, "1/f1: Do not trust");
    QCOMPARE(
        office.run("column tree.report.csv file content trust | grep -v '^1/.*|intact|confirmed'").output,
        "'0|intact|confirmed\n1/f1|altered|\n2/f2|intact|unconfirmed\n2/f6.p7m|intact|own\n"
        "'=sum, 文|intact|confirmed\nnew|unsigned|\n");
    VERIFY_RUNS("same $(statuses tree.report.csv) done=15");
}

void ClusterTreeTest::exitCodeIsTheConsoles()
{
    const Lab office;
    VERIFY_EXIT(signTree(office), 0);
    VERIFY_RUNS("cluster 0 verify tree/0 --report - | grep ',intact,confirmed,Bob'");
    VERIFY_SAYS("cluster 0 verify tree/2", 3, "only claims");
    VERIFY_SAYS("echo more >>tree/0/f4; cluster 2 verify tree/0", 1, "Changed: “f4”");
}

void ClusterTreeTest::verifyingContinuesWithWhatIsUnchanged()
{
    const Lab office;
    putTree(office);
    VERIFY_RUNS(R"sh(bob sign tree/1/* tree/2/*; rm -r tree/[03d=]*
        TAP_KILL=2 TAP_AFTER=.tree.report.csv.coprime-journal fails cluster 2 verify --threads 1 tree
        kept=$(wc -l <.tree.report.csv.coprime-journal)
        [ $kept -gt 0 ]
        cp .tree.report.csv.coprime-journal journal
        cluster 2 verify tree
        same "$(statuses tree.report.csv)" "done=$((20 - kept)) earlier=$kept"

        file=$(column tree.report.csv file status | sed -n 's/|earlier//p' | tail -1)
        echo more >>tree/$file; cp journal .tree.report.csv.coprime-journal
        fails cluster 0 verify tree
        column tree.report.csv file content status | grep -x "$file|altered|done")sh");
}

void ClusterTreeTest::aRankWithOtherContactsRefuses()
{
    const Lab office;
    VERIFY_EXIT(signTree(office), 0);
    VERIFY_SAYS("$MPIRUN -n 1 env HOME=$ADA $CLUSTER verify tree : -n 1 env HOME=$EVE $CLUSTER", 1,
                "other keys and contacts");
}

#endif

COPRIME_TEST(ClusterTreeTest)
#include "tst_trees.moc"
