#include "base/parallel.h"
#include "support/testing.h"

#include <atomic>

namespace coprime::test {

class TestParallel : public QObject {
    Q_OBJECT
private slots:
    void callsEveryIndexOnce()
    {
        std::vector<std::atomic<int>> calls(1000);
        parallelFor(calls.size(), 4, [&](std::size_t index) { ++calls[index]; });
        QVERIFY(std::ranges::all_of(calls, [](const auto &count) { return count == 1; }));
    }

    void stopsAtAFailureAndThrowsIt()
    {
        std::atomic<int> calls = 0;
        const auto failing = [&](std::size_t) {
            ++calls;
            throw Error(ErrorCode::Io, "broken");
        };
        VERIFY_FAILS(parallelFor(1000, 4, failing), Io, "broken");
        QVERIFY(calls <= 4);
    }
};

COPRIME_TEST(TestParallel)

} // namespace coprime::test

#include "tst_parallel.moc"
