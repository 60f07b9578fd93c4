#include "target.h"

#include "support/process.h"
#include "support/testing.h"

namespace coprime::test {

/// Keeps the fuzz targets and their seeds working in builds that have no libFuzzer.
class TestSeeds : public QObject {
    Q_OBJECT

private slots:
    void eachTargetAcceptsItsSeedsAndSurvivesTheirDamage();
};

void TestSeeds::eachTargetAcceptsItsSeedsAndSurvivesTheirDamage()
{
    REQUIRE_PROGRAM("age");
    REQUIRE_PROGRAM("ssh-keygen");
    const ScratchFolder seeds;
    VERIFY_EXIT(runIn(seeds.path(), SEED_SCRIPT, {"."}), 0);
    for (const auto &[name, target] : fuzz::targets()) {
        const auto run = [&](const QByteArray &input) {
            return attempt([&] { return target(asBytes(input.toStdString())); });
        };
        QVERIFY2(!namesIn(seeds / name).isEmpty() && !*run("?"), name.c_str());
        for (const Path &file : std::filesystem::directory_iterator(seeds / name)) {
            const QByteArray seed = contentOf(file);
            QVERIFY2(*run(seed), file.c_str());
            for (qsizetype at = 0; at < seed.size(); at += seed.size() / 8 + 1)
                QVERIFY2(run(seed.first(at)) && run(QByteArray(seed).replace(at, 1, "A")), file.c_str());
        }
    }
}

COPRIME_TEST(TestSeeds)

} // namespace coprime::test

#include "tst_seeds.moc"
