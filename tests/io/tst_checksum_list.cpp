#include "io/checksum_list.h"
#include "support/testing.h"

namespace coprime::test {

class TestChecksumList : public QObject {
    Q_OBJECT

    static std::string lineFor(const std::string &name) { return std::string(64, 'a') + "  " + name + '\n'; }

private slots:
    void aNameHasOneSpelling()
    {
        QCOMPARE(ChecksumList::parse(lineFor("././letter")).text(), lineFor("letter"));
        VERIFY_FAILS(ChecksumList::parse(lineFor("letter") + lineFor("././letter")), Damaged, "Line 2");
        VERIFY_FAILS(ChecksumList::parse(lineFor("./")), Damaged, "Line 1");
    }
};

COPRIME_TEST(TestChecksumList)

} // namespace coprime::test

#include "tst_checksum_list.moc"
