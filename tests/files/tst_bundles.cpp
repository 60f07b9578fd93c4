#include "support/office.h"

#include "archive/bundle_source.h"
#include "archive/reader.h"
#include "archive/writer.h"

#include <sys/stat.h>

namespace coprime::test {

namespace {

using archive::Entry;

struct Packed {
    Entry entry;
    std::string content{};
};
using PackedList = std::vector<Packed>;

class WholeTar : public BlockSource {
public:
    explicit WholeTar(ByteView bytes) : m_bytes(bytes) {}

private:
    ByteView nextBlock() override { return std::exchange(m_bytes, {}); }

    ByteView m_bytes;
};

PackedList entriesOf(const QByteArray &tar)
{
    const std::string bytes = tar.toStdString();
    WholeTar source(asBytes(bytes));
    archive::Reader reader(source);
    PackedList entries;
    while (const std::optional<Entry> entry = reader.next())
        entries.push_back({*entry, std::string(asText(readUpTo(reader, entry->size)))});
    return entries;
}

QByteArray bundleOf(const PackedList &entries, archive::BundleKind kind)
{
    MemorySink tar;
    tar.write(archive::bundleMark(kind));
    archive::Writer writer(tar);
    for (Packed packed : entries) {
        packed.entry.size = packed.content.size();
        writer.begin(packed.entry);
        if (!packed.content.empty())
            writer.write(asBytes(packed.content));
    }
    writer.finish();
    return QByteArrayView(tar.bytes()).toByteArray();
}

} // namespace

class TestBundles : public QObject {
    Q_OBJECT
private slots:
    void aTreeSurvivesAsItIs()
    {
        const Office office;
        put(office / "tree/large", seededBytes(1'000'000));
        put(office / "tree" / std::string(200, 'n') / std::string(200, 'm'), "long");
        VERIFY_RUNS(
            R"(cd tree; mkdir empty closed many; echo x >closed/file; chmod 500 closed; for n in {1..100}; do echo $n >many/$n; done
            ln -s /etc/passwd absolute; ln -s ../../nowhere broken; ln -s . loop; ln large hard; chmod 751 large
            touch -d '1969-07-20 20:17:40' old; touch -d '2300-01-01 00:00:00.123456789' future
            sha256sum large >SHA256SUMS; echo mine >MESSAGE.txt; echo mine >SHA256SUMS.p7s; cd ..
            ada encrypt -o plain.age tree; ada decrypt -o plain plain.age; test plain/tree/hard -ef plain/tree/large
            ada encrypt --sign -r Bob tree/; bob decrypt -o signed tree.tar.age)");
        QCOMPARE(describeTree(office / "plain/tree"), describeTree(office / "tree"));
        QCOMPARE(describeTree(office / "signed/tree"), describeTree(office / "tree"));
        QCOMPARE(namesIn(office / "signed"), QStringList{"tree"});
    }

    void filesAroundEveryBufferSizeSurvive()
    {
        const Office office;
        unsigned seed = 0;
        for (const qsizetype size : {1, 128 << 10, 256 << 10}) {
            for (int copy = 0; copy < 15; ++copy, ++seed)
                put(office / "tree" / std::to_string(seed), seededBytes(size - 1 + copy % 3, seed));
        }
        for (; seed < 1200; ++seed)
            put(office / "tree/many" / std::to_string(seed), seededBytes(seed % 7, seed));
        VERIFY_RUNS("ada encrypt --sign tree; ada decrypt -o out tree.tar.age");
        QCOMPARE(describeTree(office / "out/tree"), describeTree(office / "tree"));
    }

    void aFileThatChangedSinceItWasListedIsPackedAsItIsNow()
    {
        const ScratchFolder folder;
        for (const char *name : {"grown", "same", "shrunk"})
            put(folder / "top" / name, "12");
        Progress progress;
        const archive::Tree tree = archive::scan(std::array{folder / "top"}, {}, progress);
        const auto pack = [&] {
            archive::BundleSource bundle({}, tree, {}, progress);
            return entriesOf(QByteArrayView(readUpTo(bundle, 1 << 20)).toByteArray());
        };
        put(folder / "top/grown", "1234");
        put(folder / "top/shrunk", "1");
        const PackedList packed = pack();
        QCOMPARE(packed.at(1).content + ' ' + packed.at(2).content + ' ' + packed.at(3).content, "1234 12 1");
        remove(folder / "top/same");
        VERIFY_FAILS(pack(), NotFound, "top/same");
        QCOMPARE(mkfifo((folder / "top/same").c_str(), 0600), 0);
        VERIFY_FAILS(pack(), Io, "was replaced");
    }

    void aPythonEnvironmentStillRuns()
    {
        REQUIRE_PROGRAM("python3");
        const Office office;
        VERIFY_RUNS(
            "python3 -m venv --without-pip env; ada encrypt --sign env; mv env original; ada decrypt env.tar.age");
        QCOMPARE(describeTree(office / "env"), describeTree(office / "original"));
        QVERIFY(office.run("env/bin/python -c 'import sys; print(sys.prefix)'").output.endsWith("/env\n"));
    }

    void aFileMayHaveOneOfTheBundlesOwnNames()
    {
        const Office office;
        VERIFY_RUNS(R"(for name in SHA256SUMS SHA256SUMS.p7s MESSAGE.txt; do
            echo mine >$name; ada encrypt --sign $name; ada decrypt $name.tar.age; cmp $name $name.d/$name; done)");
    }

    void namesWhatItCannotPack()
    {
        const Office office;
        VERIFY_SAYS("mkdir tree; mkfifo tree/pipe; ada encrypt --quiet tree", 0, "tree/pipe");
        // Root reads everything, unless it gives that right up.
        VERIFY_SAYS(
            R"sh(echo x >tree/closed; chmod 0 tree/closed; [ "$(id -u)" != 0 ] || limited='setpriv --bounding-set=-dac_override,-dac_read_search'
            HOME=$ADA $limited "$CLI" encrypt -o no tree)sh",
            1, "permission to read “tree/closed”");
        QVERIFY(!exists(office / "no"));
    }

    void verdictsSetTheExitCode()
    {
        const Office office;
        VERIFY_RUNS(R"(echo x >plain; ada encrypt --sign -r Bob -r "$EVE/.rsapublic" plain)");
        VERIFY_SAYS("bob decrypt --signer Ada -o bobs plain.tar.age", 0, "Signed by Ada");
        VERIFY_SAYS("eve decrypt -o eves plain.tar.age", 3, "claims");
        VERIFY_SAYS("bob decrypt --signer Bob -o no plain.tar.age", 1, "another key signed it");
        QCOMPARE(contentOf(office / "eves/plain"), "x\n");
        QVERIFY(!exists(office / "no"));
    }

    void leaveToReplaceCoversOnlyTheExpectedName()
    {
        const Office office;
        VERIFY_RUNS("mkdir Documents; ada encrypt -o invoice.tar.age Documents; echo mine >Documents/mine");
        VERIFY_SAYS("ada decrypt --force invoice.tar.age", 1, "already exists");
        QCOMPARE(contentOf(office / "Documents/mine"), "mine\n");
        VERIFY_SAYS(
            "cp invoice.tar.age copy.tar.age; ada decrypt --force -o out invoice.tar.age copy.tar.age", 1,
            "and so does");
    }

    void refusesEntriesThatLeaveTheirPlace()
    {
        const Office office;
        using enum Entry::Kind;
        const Packed top{{"top", Folder, 0755}};
        const std::string outside = office / "outside";
        const std::vector<std::pair<PackedList, const char *>> cases{
            {{top, {{"top/../escaped"}, "x"}}, "could lead outside"},
            {{{{"../escaped"}, "x"}}, "could lead outside"},
            {{{{outside + "/escaped"}, "x"}}, "could lead outside"},
            {{top, {{"top/link", Link, 0777, {}, 0, outside}}, {{"top/link/escaped"}, "x"}},
             "beneath a link"},
            {{top, {{"top/a"}, "1"}, {{"top/a"}, "2"}}, "twice"},
            {{top, {{"top/a", Link, 0777, {}, 0, outside + "/kept"}}, {{"top/a"}, "2"}}, "twice"},
            {{top, {{"top/a", HardLink, 0644, {}, 0, outside + "/kept"}}}, "hard link"},
            {{top, {{"second"}, "x"}}, "outside that"},
            {{{{"top", Link, 0777, {}, 0, outside}}}, "outside that"},
            {{}, "empty"},
        };
        put(office / "outside/kept", "kept");
        const QStringList before = describeTree(office.path(), false);
        for (const auto &[entries, words] : cases) {
            const Finished opened = office.run("ada encrypt - | ada decrypt -o out -",
                                               bundleOf(entries, archive::BundleKind::Unsigned));
            QVERIFY2(opened.exitCode == 1 && opened.errors.contains(words), opened.errors);
            QCOMPARE(describeTree(office.path(), false), before);
        }
    }

    void makesNoDeviceAndSetsNoSetuidBit()
    {
        const Office office;
        const PackedList entries{{{"top", Entry::Kind::Folder, 03755}},
                                 {{"top/tool", Entry::Kind::File, 06755}, "x"}};
        VERIFY_EXIT(office.run("ada encrypt - | ada decrypt -o . -",
                               bundleOf(entries, archive::BundleKind::Unsigned)),
                    0);
        for (const char *name : {"top", "top/tool"})
            QCOMPARE(status(office / name).permissions(), std::filesystem::perms(0755));
        put(office / "mark",
            QByteArrayView(archive::bundleMark(archive::BundleKind::Unsigned)).toByteArray());
        VERIFY_SAYS("(cat mark; tar -c -C /dev null) | ada encrypt - | ada decrypt -o out -", 1,
                    "not a plain file");
    }

    void refusesAnyDifferenceFromTheSignedList()
    {
        REQUIRE_PROGRAM("age");
        const Office office;
        const Finished packed =
            office.run(R"sh(mkdir top; echo x >top/file; ln -s file top/link; age-keygen -o key
            ada encrypt --sign -r "$(age-keygen -y key)" -o - top | age -d -i key)sh");
        const PackedList original = entriesOf(packed.output);
        QCOMPARE(original.size(), 5U);
        const auto open = [&](const PackedList &entries) {
            return office.run("ada encrypt - | ada decrypt -o out -",
                              bundleOf(entries, archive::BundleKind::Signed));
        };
        const std::vector<void (*)(PackedList &)> changes{
            [](PackedList &list) { list[0].entry.mode = 0777; },
            [](PackedList &list) { list[1].content = "y\n"; },
            [](PackedList &list) { list[1].entry.mode |= S_ISUID; },
            [](PackedList &list) { list[1].entry.name = "top/other"; },
            [](PackedList &list) { list[2].entry.target = "/etc/passwd"; },
            [](PackedList &list) { list[2].entry.kind = Entry::Kind::Folder; },
            [](PackedList &list) { list.erase(list.begin() + 1); },
            [](PackedList &list) {
                list.insert(list.begin() + 3, Packed{{"top/extra", Entry::Kind::Folder}});
            },
            [](PackedList &list) { list.insert(list.begin(), Packed{{"MESSAGE.txt"}, "Pay Eve."}); },
            [](PackedList &list) { list.push_back({{"top/late"}, "x"}); },
            [](PackedList &list) {
                list[3].content.insert(list[3].content.find("# recipient"), "# recipient password\n");
            },
            [](PackedList &list) { list[4].content.back() ^= 1; },
            [](PackedList &list) { list[4].content = "junk"; },
            [](PackedList &list) { list.pop_back(); },
            [](PackedList &list) { list.resize(3); },
        };
        for (const auto change : changes) {
            PackedList entries = original;
            change(entries);
            const Finished opened = open(entries);
            QVERIFY2(opened.exitCode == 1 && opened.errors.contains("it was altered"), opened.errors);
            QCOMPARE(namesIn(office.path()), (QStringList{"key", "top"}));
        }
        VERIFY_EXIT(open(original), 0);
    }
};

COPRIME_TEST(TestBundles)

} // namespace coprime::test

#include "tst_bundles.moc"
