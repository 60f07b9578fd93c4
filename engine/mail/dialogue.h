// Private to this folder.
#pragma once

#include "base/error.h"
#include "mail/server.h"

#include <optional>

namespace coprime::mail {

/// Follows what libcurl and a server say to each other (RFC 5321), to tell the user what came of it.
class Dialogue {
public:
    void noteCommand(std::string_view line);
    void noteReply(std::string_view line);

    bool isGreeted() const { return m_isGreeted; }
    /// Whether the server said yes to the whole of a mail.
    bool isAccepted() const { return m_isAccepted; }
    bool exceedsLimit(std::uint64_t size) const { return m_sizeLimit != 0 && size > m_sizeLimit; }

    /// Throws if the server refused the last thing that it was asked, or takes no mail of this size.
    void failIfRefused(const Server &server, std::uint64_t size) const;

private:
    [[noreturn]] void failLogin(const Server &server, const QString &quote) const;
    [[noreturn]] void failSize(const Server &server, std::uint64_t size, const QString &quote) const;

    enum class Step { Greeting, Hello, StartTls, Login, Sender, Recipient, Data, Other, Quit };

    Step m_step = Step::Greeting;
    Step m_refusedStep = Step::Greeting;
    int m_refusal = 0;
    QString m_refusalText;
    QString m_address; ///< Of the last sender or recipient.
    std::uint64_t m_sizeLimit = 0;
    bool m_isGreeted = false;
    bool m_isAccepted = false;
    bool m_awaitsVerdict = false;
};

} // namespace coprime::mail
