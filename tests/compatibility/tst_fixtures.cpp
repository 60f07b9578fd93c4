#include "jobs/list_keys.h"
#include "jobs/verify_files.h"
#include "store/own_authority.h"
#include "store/settings.h"
#include "support/office.h"
#include "support/silent_context.h"

namespace coprime::test {

/// Opens what each release wrote: see make-fixtures. Every certificate there has expired, so trust is
/// compared as it would be without dates.
class TestFixtures : public QObject {
    Q_OBJECT

    static void copyFixturesInto(const Office &office)
    {
        QFETCH_GLOBAL(QString, version);
        copy(Path(FIXTURES) / toPath(version), office.path(), std::filesystem::copy_options::recursive);
        permissions(office / "home/.rsaprivate", std::filesystem::perms(0600));
    }

    static QString standingOf(const store::Person &person)
    {
        const store::Standing &standing = person.standing;
        return person.name() + ' ' +
               keywordFor(standing.trust == store::Trust::Revoked ? standing.trust : standing.basis);
    }

    static void checkStore(const Path &folder)
    {
        SilentContext silent(folder);
        const jobs::KeyList list = jobs::listKeys(silent.context);
        QStringList people;
        for (const store::Person &person : list.people)
            people << keywordFor(person.role) + ' ' + standingOf(person);
        QCOMPARE(
            people,
            QStringList({"current Ada own", "retired Ada own", "retired Key of the 2003 RSA tool own",
                         "contact Bob confirmed", "contact Cy certified", "contact Dee revoked",
                         "contact Eve unconfirmed", "contact Fay unconfirmed", "authority Team confirmed"}));
        QCOMPARE(list.groups.at("friends").size(), 2U);
        QVERIFY(list.isProtected && !list.needsBackup);
        const std::optional<store::OwnAuthority> authority = store::OwnAuthority::load(silent.home);
        QVERIFY(authority && authority->key.open(asBytes("correct horse battery staple")));
        QCOMPARE(authority->issued.size(), 2U);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("version");
        for (const QString &version : namesIn(FIXTURES))
            QTest::newRow(qPrintable(version)) << version;
    }

    void theStoreOpens()
    {
        const Office office;
        copyFixturesInto(office);
        checkStore(office / "home");
        if (bignum::isBuiltIn(bignum::BackendKind::Gmp))
            QCOMPARE(store::Settings::load(store::Home::under(office / "home")).backend,
                     bignum::BackendKind::Gmp);
    }

    void aContactWithHalfACertificateIsDamage()
    {
        for (const QString field : {"certificates", "expires"}) {
            const Office office;
            copyFixturesInto(office);
            VERIFY_SAYS("sed -i s/" + field +
                            "/lost/ home/.local/share/coprime/contacts.json; ada keys --home home",
                        1, "contacts.json” is damaged");
        }
    }

    void theBackupRestores()
    {
        const Office office;
        copyFixturesInto(office);
        VERIFY_RUNS("ada import --home new --password-file password --passphrase-file passphrase backup.age");
        checkStore(office / "new");
    }

    void encryptedFilesOpen()
    {
        const Office office;
        copyFixturesInto(office);
        const QString decrypt =
            "ada decrypt --home home --passphrase-file passphrase --password-file password -o ";
        for (const char *file : {"binary.age", "armored.age", "retired.age", "password.age"})
            VERIFY_RUNS(decrypt + "- " + file + " | cmp - letter");
        VERIFY_SAYS(decrypt + "old 2003.enc", 3, "2003 RSA tool");
        QCOMPARE(contentOf(office / "old"), contentOf(office / "letter"));
        VERIFY_SAYS(decrypt + "opened signed.tar.age", 3, "Bob <bob@example.org>");
        QCOMPARE(contentOf(office / "opened/folder/letter"), contentOf(office / "letter"));
    }

    void signaturesHold()
    {
        const Office office;
        copyFixturesInto(office);
        SilentContext silent(office / "home");
        const auto signerOf = [&](const char *input, const Path &signature = {}) {
            const auto files = jobs::verifyFiles({{office / input}, signature}, silent.context);
            const store::Person *signer = files.at(0).verdict->signer();
            return signer ? standingOf(*signer) : files.at(0).verdict->headline();
        };
        QCOMPARE(signerOf("letter", office / "confirmed.p7s"), "Bob confirmed");
        QCOMPARE(signerOf("letter", office / "revoked.p7s"), "Dee revoked");
        QCOMPARE(signerOf("certified.p7m"), "Cy certified");
        QCOMPARE(signerOf("folder"), "Ada own");
    }
};

COPRIME_TEST(TestFixtures)

} // namespace coprime::test

#include "tst_fixtures.moc"
