#include "mail/smtp.h"

#include "base/handle.h"
#include "base/result.h"
#include "io/input_file.h"
#include "io/lazy_library.h"
#include "io/message.h"
#include "mail/dialogue.h"

#include <curl/curl.h>

#define LIBCURL(name) LAZY_FUNCTION(libcurl, curl_##name)

namespace coprime::mail {
namespace {

constexpr LazyLibrary libcurl{"libcurl.so.4", "libcurl4"};

void freeTransfer(CURL *transfer)
{
    LIBCURL(easy_cleanup)(transfer);
}

void freeList(curl_slist *list)
{
    LIBCURL(slist_free_all)(list);
}

CURL *newTransfer()
{
    static const CURLcode status = LIBCURL(global_init)(CURL_GLOBAL_DEFAULT);
    CURL *const transfer = status == CURLE_OK ? LIBCURL(easy_init)() : nullptr;
    if (!transfer)
        fail(ErrorCode::Internal, Tr::tr("libcurl could not be started."));
    return transfer;
}

/// One connection to a server.
class Connection {
public:
    Connection(const Login &login, Progress &progress) : m_server(login.server), m_progress(progress)
    {
        m_server.check();
        setRoute();
        if (!m_server.user.isEmpty()) {
            SecretBytes password = login.password;
            password.push_back(0);
            set(CURLOPT_USERNAME, qUtf8Printable(m_server.user));
            set(CURLOPT_PASSWORD, password.data());
        }
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_FORBID_REUSE, 1L);
        set(CURLOPT_ERRORBUFFER, m_detail.data());
        set(CURLOPT_SERVER_RESPONSE_TIMEOUT, 24L * 60 * 60); // keepWaiting() has the say.
        set(CURLOPT_VERBOSE, 1L);
        set(CURLOPT_DEBUGFUNCTION, overhear);
        set(CURLOPT_DEBUGDATA, this);
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFOFUNCTION, keepWaiting);
        set(CURLOPT_XFERINFODATA, this);
    }

    void send(const Heading &heading, ByteView mail)
    {
        Handle<curl_slist, freeList> recipients;
        for (const Mailbox &mailbox : heading.to)
            recipients.reset(LIBCURL(slist_append)(
                recipients.release(), qUtf8Printable('<' + checkedAddress(mailbox.email) + '>')));
        m_rest = mail;
        m_size = mail.size();
        m_progress.addToTotal(m_size);
        set(CURLOPT_MAIL_FROM, qUtf8Printable('<' + checkedAddress(heading.from.at(0).email) + '>'));
        set(CURLOPT_MAIL_RCPT, recipients.get());
        set(CURLOPT_UPLOAD, 1L);
        set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(m_size));
        set(CURLOPT_READFUNCTION, supply);
        set(CURLOPT_READDATA, this);
        const CURLcode status = LIBCURL(easy_perform)(m_transfer.get());
        if (!m_dialogue.isAccepted())
            explain(status);
    }

    void test()
    {
        set(CURLOPT_CUSTOMREQUEST, "NOOP");
        set(CURLOPT_NOBODY, 1L);
        if (const CURLcode status = LIBCURL(easy_perform)(m_transfer.get()); status != CURLE_OK)
            explain(status);
    }

private:
    using Security = Server::Security;
    using Clock = std::chrono::steady_clock;

    template <typename Value>
    void set(CURLoption option, Value value)
    {
        if (LIBCURL(easy_setopt)(m_transfer.get(), option, value) != CURLE_OK)
            fail(ErrorCode::Internal, Tr::tr("This system’s libcurl lacks a feature that Coprime needs."));
    }

    void setRoute()
    {
        // The path is the name to greet with. Without it, libcurl would give away the computer's.
        const QString scheme = m_server.security == Security::Tls ? "smtps://" : "smtp://";
        set(CURLOPT_URL, qUtf8Printable(scheme + m_server.text() + "/%5B127.0.0.1%5D"));
        set(CURLOPT_PROXY, "");
        if (m_server.security != Security::None)
            set(CURLOPT_USE_SSL,
                static_cast<long>(m_server.security == Security::StartTlsIfOffered ? CURLUSESSL_TRY
                                                                                   : CURLUSESSL_ALL));
        set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
        if (!m_server.authorities.empty()) {
            const InputFile isReadable(m_server.authorities);
            set(CURLOPT_CAINFO, m_server.authorities.c_str());
            set(CURLOPT_CAPATH, static_cast<const char *>(nullptr));
        }
    }

    bool hasSentAll() const { return m_size != 0 && m_rest.empty(); }

    static int overhear(CURL *, curl_infotype kind, char *bytes, std::size_t size, void *connection) noexcept
    {
        auto &self = *static_cast<Connection *>(connection);
        if (kind != CURLINFO_TEXT)
            self.m_lastSign = Clock::now();
        if (kind == CURLINFO_HEADER_OUT)
            self.m_dialogue.noteCommand({bytes, size});
        if (kind == CURLINFO_HEADER_IN)
            self.m_dialogue.noteReply({bytes, size});
        return 0;
    }

    static int keepWaiting(void *connection, curl_off_t, curl_off_t, curl_off_t, curl_off_t) noexcept
    {
        auto &self = *static_cast<Connection *>(connection);
        std::chrono::seconds patience = self.m_server.patience * (self.hasSentAll() ? 3 : 1);
        if (self.m_dialogue.isAccepted())
            patience = std::chrono::seconds(1);
        self.m_isSilent = self.m_isSilent || Clock::now() - self.m_lastSign > patience;
        return self.m_isSilent || self.m_progress.isCancelled();
    }

    static std::size_t supply(char *room, std::size_t, std::size_t size, void *connection) noexcept
    {
        auto &self = *static_cast<Connection *>(connection);
        const std::size_t count = std::min(size, self.m_rest.size());
        if (self.m_dialogue.exceedsLimit(self.m_size) || !attempt([&] { self.m_progress.advance(count); }))
            return CURL_READFUNC_ABORT;
        std::ranges::copy(self.m_rest.first(count), room);
        self.m_rest = self.m_rest.subspan(count);
        return count;
    }

    [[noreturn]] void failAs(ErrorCode code, const QString &problem, const QString &hint) const
    {
        fail(code, problem.arg(m_server.text()), hint);
    }

    [[noreturn]] void explain(CURLcode status) const
    {
        m_dialogue.failIfRefused(m_server, m_size);
        if (hasSentAll())
            failAs(
                ErrorCode::Io,
                m_isSilent
                    ? Tr::tr(
                          "%1 got the whole mail, but did not answer in time. It may or may not be delivered.")
                    : Tr::tr(
                          "The connection to %1 ended before it confirmed the mail, which may or may not be delivered."),
                Tr::tr("Ask the recipient, or send it again."));
        m_progress.throwIfCancelled();
        if (m_isSilent || status == CURLE_OPERATION_TIMEDOUT)
            failAs(ErrorCode::Io, Tr::tr("%1 did not answer in time, and nothing was sent."),
                   m_dialogue.isGreeted() ? Tr::tr("Check your connection, and try again.") : portHint());
        explainLibraryError(status);
    }

    static QString portHint()
    {
        return Tr::tr(
            "Check the port and the kind of encryption: TLS (smtps://) goes with port 465, and STARTTLS (smtp://) with 587.");
    }

    [[noreturn]] void explainLibraryError(CURLcode status) const
    {
        switch (status) {
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_URL_MALFORMAT:
            failAs(ErrorCode::Io, Tr::tr("The server %1 was not found."),
                   Tr::tr("Check its name and your connection."));
        case CURLE_COULDNT_CONNECT:
            failAs(ErrorCode::Io, Tr::tr("No connection to %1 could be made."),
                   Tr::tr("Check its name, its port and your connection."));
        case CURLE_PEER_FAILED_VERIFICATION:
            failAs(
                ErrorCode::Refused,
                std::string_view(m_detail.data()).find("subject name") == std::string_view::npos
                    ? Tr::tr("The certificate of %1 is not trusted or has expired, so nothing was sent.")
                    : Tr::tr("The certificate of %1 is for another host name, so nothing was sent."),
                Tr::tr(
                    "Check the server's name. If your organisation has its own authority, give its certificate."));
        case CURLE_SSL_CACERT_BADFILE:
            failAs(ErrorCode::WrongFormat, Tr::tr("The certificates to check %1 with could not be read."),
                   Tr::tr("Give a file of PEM certificates."));
        case CURLE_USE_SSL_FAILED:
            failAs(ErrorCode::Refused,
                   Tr::tr("%1 does not offer STARTTLS, and nothing is sent over an unencrypted connection."),
                   portHint());
        case CURLE_SSL_CONNECT_ERROR:
            failAs(ErrorCode::Io, Tr::tr("No TLS connection to %1 could be made."), portHint());
        case CURLE_LOGIN_DENIED:
            failAs(ErrorCode::Refused, Tr::tr("%1 offers no login with a password."),
                   Tr::tr("Use your mail program instead."));
        default:
            failAs(ErrorCode::Io, Tr::tr("The connection to %1 was lost, and the mail was not sent."),
                   m_dialogue.isGreeted() ? Tr::tr("Check your connection, and try again.") : portHint());
        }
    }

    const Server &m_server;
    Progress &m_progress;
    Dialogue m_dialogue;
    ByteView m_rest;
    std::size_t m_size = 0;
    Clock::time_point m_lastSign = Clock::now();
    bool m_isSilent = false;
    std::array<char, CURL_ERROR_SIZE> m_detail{};
    Handle<CURL, freeTransfer> m_transfer{newTransfer()}; ///< Last, since closing it may call back.
};

} // namespace

void sendBySmtp(const Login &login, const Heading &heading, ByteView mail, Progress &progress)
{
    Connection(login, progress).send(heading, mail);
}

void testLogin(const Login &login, Progress &progress)
{
    Connection(login, progress).test();
}

} // namespace coprime::mail
