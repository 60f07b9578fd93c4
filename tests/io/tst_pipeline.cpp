#include "io/pipeline.h"
#include "support/testing.h"

namespace coprime::test {

constexpr std::size_t pieceSize = 100;

/// Gives a few bytes at a time, as a pipe does, and may fail at its end.
class TricklingSource : public Source {
public:
    TricklingSource(ByteView bytes, bool fails) : m_bytes(bytes), m_fails(fails) {}

    std::size_t read(MutableBytes buffer) override
    {
        const std::size_t count = m_bytes.read(buffer.first(std::min<std::size_t>(buffer.size(), 37)));
        given += count;
        if (count == 0 && m_fails)
            throw Error(ErrorCode::Io, "unreadable");
        return count;
    }

    std::atomic<std::size_t> given = 0;

private:
    MemorySource m_bytes;
    bool m_fails;
};

/// Copies the piece, and marks the last one.
const auto copyPiece = [](Pipeline::Piece &piece) {
    std::ranges::copy(piece.input, piece.output.begin());
    piece.produced = piece.input.size();
    if (piece.isLast)
        piece.output[piece.produced++] = '$';
};

class TestPipeline : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<unsigned>("threads");
        for (const unsigned threads : {1U, 2U, 7U})
            QTest::addRow("%u threads", threads) << threads;
    }

    void keepsOrderAndFindsTheLastPiece()
    {
        QFETCH_GLOBAL(unsigned, threads);
        for (const qsizetype size : {0, 1, 99, 100, 101, 200, 201, 100'000, 100'001}) {
            const std::string input = seededBytes(size).toStdString();
            TricklingSource source(asBytes(input), false);
            MemorySink output;
            Pipeline(source, {pieceSize, 1, threads}, copyPiece).drainTo(output);
            QVERIFY(asText(output.bytes()) == input + '$');
        }
    }

    void throwsAFailureInItsTurn()
    {
        QFETCH_GLOBAL(unsigned, threads);
        const Bytes input(100 * pieceSize + 1);
        MemorySource source(input);
        MemorySink output;
        Pipeline pipeline(source, {pieceSize, 1, threads}, [](Pipeline::Piece &piece) {
            if (piece.index >= 50)
                throw Error(ErrorCode::Damaged, "piece " + std::to_string(piece.index));
            copyPiece(piece);
        });
        VERIFY_FAILS(pipeline.drainTo(output), Damaged, "piece 50");
        QCOMPARE(output.bytes().size(), 50 * pieceSize);
        VERIFY_FAILS(pipeline.take(), Damaged, "piece 50");
    }

    void neverTakesAReadErrorForTheEnd()
    {
        QFETCH_GLOBAL(unsigned, threads);
        const Bytes input(20 * pieceSize + 5);
        TricklingSource source(input, true);
        MemorySink output;
        VERIFY_FAILS(Pipeline(source, {pieceSize, 1, threads}, copyPiece).drainTo(output), Io, "unreadable");
        QVERIFY(output.bytes() == SecretBytes(20 * pieceSize));
    }

    void readsOnlyALittleAhead()
    {
        QFETCH_GLOBAL(unsigned, threads);
        const Bytes input(1000 * pieceSize);
        TricklingSource source(input, false);
        Pipeline pipeline(source, {pieceSize, 1, threads}, copyPiece);
        for (std::size_t taken = 1; taken < 500; ++taken) {
            pipeline.take();
            QVERIFY(source.given <= (taken + std::size_t{2} * threads + 4) * pieceSize);
        }
    }
};

COPRIME_TEST(TestPipeline)

} // namespace coprime::test

#include "tst_pipeline.moc"
