#include "io/file_guard.h"
#include "io/input_file.h"
#include "io/output_file.h"
#include "support/testing.h"

#include <sys/stat.h>

namespace coprime::test {

class TestFiles : public QObject {
    Q_OBJECT
private slots:
    void outputHasNoNameUntilItIsCommitted()
    {
        const ScratchFolder folder;
        OutputFile file(folder / "out");
        file.write(asBytes("content"));
        QVERIFY(!exists(folder / "out"));
        file.commit();
        QCOMPARE(namesIn(folder.path()), QStringList{"out"});
        QCOMPARE(contentOf(folder / "out"), "content");
        QCOMPARE(status(folder / "out").permissions(), std::filesystem::perms(0600));
    }

    void replacesOnlyOnRequestAndOnlyWhenWhole()
    {
        const ScratchFolder folder;
        const Path path = put(folder / "out", "old");
        VERIFY_FAILS(writeFile(path, asBytes("new")), OutputExists, "already exists");
        OutputFile(path, {.replace = true}).write(asBytes("abandoned"));
        QCOMPARE(contentOf(path), "old");
        writeFile(path, asBytes("new"), {.replace = true});
        QCOMPARE(contentOf(path), "new");
        QCOMPARE(namesIn(folder.path()), QStringList{"out"});
    }

    void keepsAFileThatAppearsMeanwhile()
    {
        const ScratchFolder folder;
        OutputFile file(folder / "out");
        put(folder / "out", "theirs");
        VERIFY_FAILS(file.commit(), OutputExists, "already exists");
        QCOMPARE(contentOf(folder / "out"), "theirs");
    }

    void neverWritesThroughALink()
    {
        const ScratchFolder folder;
        create_symlink(put(folder / "target", "old"), folder / "link");
        create_symlink(folder / "nowhere", folder / "broken");
        VERIFY_FAILS(writeFile(folder / "broken", {}), OutputExists, "already exists");
        writeFile(folder / "link", asBytes("new"), {.replace = true});
        QCOMPARE(contentOf(folder / "target"), "old");
    }

    void namesWhyItCannotWrite()
    {
        const ScratchFolder folder;
        VERIFY_FAILS(writeFile("/dev/full", asBytes("x")), DiskFull, "the disk is full");
        VERIFY_FAILS(writeFile(folder / "absent/out", {}), NotFound, "folder does not exist");
        VERIFY_FAILS(writeFile(folder.path(), {}, {.replace = true}), Io, "it is a folder");
        VERIFY_FAILS(writeFile(folder / std::string(300, 'x'), {}), Io, "too long");
    }

    void sweepsOnlyStagingThatNobodyHolds()
    {
        const ScratchFolder folder;
        const StagingFolder held(folder.path(), "other");
        put(folder / ".coprime-staging-abc123/closed/file", "left by a kill");
        chmod((folder / ".coprime-staging-abc123/closed").c_str(), 0500);
        create_symlink(put(folder / "kept/file", "kept").parent_path(),
                       folder / ".coprime-staging-abc123/link");
        writeFile(folder / "out", {});
        QCOMPARE(namesIn(folder.path()), (QStringList{toQString(held.path().filename()), "kept", "out"}));
        QCOMPARE(contentOf(folder / "kept/file"), "kept");
    }

    void inputThatChangesSizeIsAnError_data()
    {
        QTest::addColumn<int>("newSize");
        QTest::newRow("grows") << 10001;
        QTest::newRow("shrinks") << 9999;
        QTest::newRow("is emptied") << 0;
    }

    void inputThatChangesSizeIsAnError()
    {
        QFETCH(int, newSize);
        const ScratchFolder folder;
        InputFile file(put(folder / "in", seededBytes(10000)));
        readUpTo(file, 100);
        resize_file(folder / "in", static_cast<std::uintmax_t>(newSize));
        VERIFY_FAILS(readUpTo(file, 20000), Io, "changed size");
    }

    void readsWithinALimit()
    {
        const ScratchFolder folder;
        const Path path = put(folder / "in", seededBytes(5000));
        QCOMPARE(readFile(path, 5000).size(), 5000U);
        VERIFY_FAILS(readFile(path, 4999), OverLimit, "larger than");
        VERIFY_FAILS(readFile("/dev/zero", 5000), OverLimit, "larger than");
        VERIFY_FAILS(readFile(folder / "absent", 1), NotFound, "does not exist");
        VERIFY_FAILS(readFile(folder.path(), 1), Io, "it is a folder");
    }

    void guardKnowsAFileByAnyName()
    {
        const ScratchFolder folder;
        FileGuard guard;
        guard.protect(put(folder / "in", "x"));
        guard.protect(folder / "future-key");
        create_symlink(folder / "in", folder / "soft");
        create_hard_link(folder / "in", folder / "hard");
        for (const char *name : {"in", "./in", "soft", "hard", "./future-key"})
            VERIFY_FAILS(guard.checkOutput(folder / name), Refused, "an input or a key file");
        guard.checkOutput(put(folder / "other", "x"));
    }

    void guardKnowsWhatFoldersHold()
    {
        const ScratchFolder folder;
        FileGuard guard;
        guard.protect(put(folder / "input/deep/file", "x").parent_path().parent_path());
        guard.protect(put(folder / "keys/deep/key", "x"));
        VERIFY_FAILS(guard.checkOutput(folder / "input/deep/file"), Refused, "an input or a key file");
        VERIFY_FAILS(guard.checkOutput(folder / "keys"), Refused, "an input or a key file");
        guard.checkOutput(folder / "input/new");
    }
};

COPRIME_TEST(TestFiles)

} // namespace coprime::test

#include "tst_files.moc"
