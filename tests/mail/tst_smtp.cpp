#include "mail/smtp.h"
#include "post_office.h"
#include "support/smtp_server.h"

#include <thread>

using namespace coprime;
using namespace coprime::test;

class SmtpTest : public QObject {
    Q_OBJECT

    /// In it $trust gives the server's certificate, and $login the user too.
    QString command(const QString &url, const QString &options) const
    {
        const QString scheme = url.section(' ', 0, 0);
        return QString("echo sesame >right; echo wrong >wrong; S='%1'; trust=\"--smtp-ca $S/server.crt\"\n"
                       "user='--smtp-user ada --smtp-password-file right'; login=\"$trust $user\"\n"
                       "ada mail --smtp %2://127.0.0.1:%3 --to Bob report %4")
            .arg(toQString(*m_server / ""), scheme, QString::number(m_server->port(url.section(' ', 1))),
                 options);
    }

    std::optional<SmtpServer> m_server;

private slots:
    void initTestCase()
    {
        REQUIRE_SMTP_SERVER();
        m_server.emplace();
    }

    void delivers_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("options");
        QTest::newRow("STARTTLS") << "smtp starttls" << "$login --sign";
        QTest::newRow("TLS") << "smtps tls" << "$login --smime";
        QTest::newRow("loopback") << "smtp plain" << "--sign";
        QTest::newRow("loopback, login") << "smtp plain" << "$user --smtp-plain --smime";
    }

    void delivers()
    {
        QFETCH(QString, url);
        QFETCH(QString, options);
        const PostOffice office;
        const qsizetype before = m_server->mailCount();
        VERIFY_SAYS(command(url, options + " --to $EVE/.rsapublic"), 0, "Sent to Bob");
        QCOMPARE(m_server->mailCount(), before + 1);
        QCOMPARE(m_server->lastEnvelope(), "ada@example.org bob@example.org eve@example.org");
        copy_file(m_server->lastMail(), office / "m.eml");
        VERIFY_RUNS("read_mail m.eml parts; bob decrypt --signer Ada m.eml; cmp report m/report");
    }

    void fails_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<bool>("mayLogIn");
        const auto row = [](const char *name, const char *url, const char *options, const char *words,
                            bool mayLogIn = true) {
            QTest::newRow(name) << url << options << QByteArray(words) << mayLogIn;
        };
        row("wrong password", "smtp starttls", "$trust --smtp-user ada --smtp-password-file wrong",
            "did not accept the user name and password");
        row("Gmail", "smtps tls", "$trust --smtp-user gmail --smtp-password-file wrong",
            "wants an app password");
        row("Outlook", "smtps tls", "$trust --smtp-user outlook --smtp-password-file wrong",
            "your mail program instead");
        row("no login", "smtp starttls", "$trust", "only after a login", false);
        row("untrusted", "smtp starttls", "$user", "is not trusted", false);
        row("untrusted, no login", "smtp starttls", "", "is not trusted", false);
        row("untrusted TLS", "smtps tls", "$user", "is not trusted", false);
        row("other name", "smtp misnamed", "$user --smtp-ca $S/misnamed.crt", "another host name", false);
        row("no STARTTLS", "smtp plain", "$user", "does not offer STARTTLS", false);
        row("no STARTTLS, no login", "smtp plain", "$trust", "does not offer STARTTLS", false);
        row("TLS to STARTTLS", "smtps starttls", "$login", "goes with port 465", false);
        row("STARTTLS to TLS", "smtp tls", "$login --smtp-timeout 1", "goes with port 465", false);
        row("silent", "smtp silent", "$login --smtp-timeout 1", "did not answer in time", false);
        row("size", "smtp small", "$login", "is 100.0 kB");
        row("rejected", "smtps tls", "$login --zip --to rejected@example.org",
            "“rejected@example.org”, so the mail was sent to nobody");
        row("temporary", "smtps tls", "$login --zip --to later@example.org", "temporary problem");
        row("refused at the end", "smtps tls", "$login --zip --to spam@example.org", "Looks like spam");
        row("dropped", "smtps tls", "$login --zip --to drop@example.org", "was lost");
        row("dropped at the end", "smtps tls", "$login --zip --to drop-late@example.org", "may or may not");
        row("silent at the end", "smtps tls", "$login --zip --to mute-late@example.org --smtp-timeout 2",
            "did not answer in time. It may");
    }

    void fails()
    {
        QFETCH(QString, url);
        QFETCH(QString, options);
        QFETCH(QByteArray, words);
        QFETCH(bool, mayLogIn);
        const PostOffice office;
        remove(*m_server / "login-tried");
        const qsizetype before = m_server->mailCount();
        const Finished failed = office.run(command(url, options));
        QVERIFY2(failed.exitCode == 1 && failed.errors.contains(words) && !failed.errors.contains("Sent to"),
                 failed.errors.constData());
        QCOMPARE(m_server->mailCount(), before);
        QCOMPARE(exists(*m_server / "login-tried"), mayLogIn);
    }

    void cancelEndsTheWait()
    {
        Progress progress;
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            progress.cancel();
        });
        const mail::Server server{
            .host = "127.0.0.1", .port = m_server->port("silent"), .patience = std::chrono::hours(1)};
        VERIFY_FAILS(mail::testLogin({server}, progress), Cancelled, "");
    }

    void readsAddresses()
    {
        using Security = mail::Server::Security;
        const auto securityOf = [](const char *url) { return mail::Server::fromUrl(url).security; };
        QCOMPARE(securityOf("smtp://mail.invalid:465"), Security::Tls);
        QCOMPARE(securityOf("smtps://mail.invalid:2465"), Security::Tls);
        QCOMPARE(securityOf("smtps://mail.invalid:587"), Security::StartTls);
        QCOMPARE(securityOf("mail.invalid"), Security::StartTls);
        QCOMPARE(mail::Server::fromUrl("smtps://[::1]").text(), "[::1]:465");
        VERIFY_FAILS(mail::Server::fromUrl("smtp://ada:sesame@mail.invalid"), Usage, "no user or password");
        VERIFY_FAILS(mail::Server::fromUrl("https://mail.invalid"), Usage, "not the address");
    }

    /// It only checks the settings, and connects to nothing.
    void plaintextIsOnlyForLoopback()
    {
        const auto check = [](const char *host) {
            mail::Server{host, 25, mail::Server::Security::None}.check();
        };
        for (const char *host : {"localhost", "127.0.0.2", "::1"})
            QVERIFY(attempt([&] { check(host); }));
        for (const char *host : {"mail.invalid", "127.0.0.1.invalid", "localhost.invalid"})
            VERIFY_FAILS(check(host), Refused, "only to this computer");
    }
};

COPRIME_TEST(SmtpTest)
#include "tst_smtp.moc"
