#include "lab.h"

#include "io/csv.h"

#include <QStringEncoder>

using namespace coprime;
using namespace coprime::test;

class ClusterModexpTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void resultsAgreeWithPython_data();
    void resultsAgreeWithPython();
    void aKilledRankLosesNothing();
    void readsWhatSpreadsheetsSave_data();
    void readsWhatSpreadsheetsSave();
    void badRowsAreNamedFirst_data();
    void badRowsAreNamedFirst();
    void namesStayText();
};

#ifndef Q_MOC_RUN // It cannot read the scripts.

namespace {

/// Python works out what to expect.
Finished putBatch(const Lab &office)
{
    return office.run(R"sh(python3 -c '
import random
random.seed(8)
rows = [(0, 0, 1), (0, 0, 7), (5, 0, 2), (2**200, 3, 2**64)]
rows += [tuple(random.getrandbits(random.randrange(2, 600)) + 1 for _ in range(3)) for _ in range(300)]
with open("batch.csv", "w") as batch, open("expected", "w") as expected:
    print("base,exponent,modulus", file=batch)
    print("base,exponent,modulus,result", file=expected)
    for row in rows:
        show = random.choice((str, hex))
        print(*map(show, row), sep=",", file=batch)
        print(*map(show, (*row, pow(*row))), sep=",", file=expected)')sh");
}

} // namespace

void ClusterModexpTest::initTestCase()
{
    REQUIRE_PROGRAM("mpirun");
}

void ClusterModexpTest::resultsAgreeWithPython_data()
{
    addRankCounts();
}

void ClusterModexpTest::resultsAgreeWithPython()
{
    QFETCH(int, ranks);
    const Lab office;
    VERIFY_EXIT(putBatch(office), 0);
    VERIFY_RUNS(QString(R"sh(cluster %1 modexp --threads 2 -o out batch.csv
        cmp out expected
        same $(statuses out.report.csv) done=304)sh")
                    .arg(ranks));
    QCOMPARE(namesIn(office.path()), (QStringList{"batch.csv", "expected", "out", "out.report.csv"}));
}

void ClusterModexpTest::aKilledRankLosesNothing()
{
    const Lab office;
    VERIFY_EXIT(putBatch(office), 0);
    VERIFY_RUNS(R"sh(
        TAP_KILL=2 TAP_AFTER=.out.coprime-journal fails cluster 2 modexp --threads 1 -o out batch.csv
        [ ! -e out ]
        kept=$(wc -l <.out.coprime-journal)
        [ $kept -gt 0 ]
        printf 'a line that was cut o' >>.out.coprime-journal
        cluster 2 modexp -o out batch.csv
        cmp out expected
        same "$(statuses out.report.csv)" "done=$((304 - kept)) earlier=$kept")sh");
    VERIFY_SAYS("cluster 0 modexp -o out batch.csv", 1, "--force");
}

void ClusterModexpTest::readsWhatSpreadsheetsSave_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::newRow("mark and CRLF") << QByteArray("\xef\xbb\xbf"
                                                 "Base,Exponent,Modulus\r\n4,13,497\r\n,,\r\n");
    QTest::newRow("semicolons") << QByteArray("sep=;\nPowers, 1;;\n\nbase;exponent;modulus\n\"4\";13.0;497");
    QTest::newRow("other columns") << QByteArray("note, Modulus ,base,exponent\r\"a,\rb\", 497,4 ,13\r");
    QTest::newRow("UTF-16 and tabs") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16LE,
                       QStringEncoder::Flag::WriteBom)(u"base\texponent\tmodulus\r\n4\t13\t497\r\n"));
}

void ClusterModexpTest::readsWhatSpreadsheetsSave()
{
    QFETCH(QByteArray, content);
    const Lab office;
    put(office / "batch.csv", content);
    VERIFY_RUNS("cluster 0 modexp -o out batch.csv");
    QCOMPARE(contentOf(office / "out"), "base,exponent,modulus,result\n4,13,497,445\n");
}

void ClusterModexpTest::badRowsAreNamedFirst_data()
{
    QTest::addColumn<QByteArray>("row");
    QTest::addColumn<QByteArray>("words");
    QTest::newRow("rounded") << QByteArray("1.23E+45,2,3") << QByteArray("A spreadsheet has rounded it");
    QTest::newRow("negative") << QByteArray("1,-2,3") << QByteArray("Row 3: Under “exponent”, “-2”");
    QTest::newRow("missing") << QByteArray("1,2") << QByteArray("Row 3: Under “modulus”");
    QTest::newRow("zero") << QByteArray("1,2,0x00") << QByteArray("Row 3: The modulus is zero");
    QTest::newRow("long") << "1,2," + QByteArray(20'001, '1') << QByteArray("more than 20000 digits");
}

void ClusterModexpTest::badRowsAreNamedFirst()
{
    QFETCH(QByteArray, row);
    QFETCH(QByteArray, words);
    const Lab office;
    put(office / "batch.csv", "base,exponent,modulus\n1,2," + QByteArray(20'000, '1') + '\n' + row);
    VERIFY_SAYS(
        "cluster 0 modexp -o out batch.csv 2>said || { fails grep 'Row 2' said && cat said >&2; exit 1; }", 1,
        words);
    QCOMPARE(namesIn(office.path()), (QStringList{"batch.csv", "said"}));
}

void ClusterModexpTest::namesStayText()
{
    for (const QString name :
         {"=A1", "+1 x", "-x", "@x", " =x", "007", "1e5", "2024-01-02", "12 Mar", "TRUE", "'x"})
        QCOMPARE(asTextCell(name), '\'' + name);
    for (const QString name : {"Ada", "May", "2024.txt", "a-b", "李", ""})
        QCOMPARE(asTextCell(name), name);
    QCOMPARE(asTextCell("a;=b"), "a;'=b");
    QCOMPARE(csvRow({"a", "b,\"c\"", ""}), "a,\"b,\"\"c\"\"\",\n");
}

#endif

COPRIME_TEST(ClusterModexpTest)
#include "tst_modexp.moc"
