#include "mail/dialogue.h"

#include "io/message.h"

#include <QLocale>

#include <array>

namespace coprime::mail {

void Dialogue::noteCommand(std::string_view line)
{
    static constexpr std::array<std::pair<std::string_view, Step>, 9> verbs{{{"EHLO ", Step::Hello},
                                                                             {"HELO ", Step::Hello},
                                                                             {"STARTTLS\r", Step::StartTls},
                                                                             {"AUTH ", Step::Login},
                                                                             {"MAIL ", Step::Sender},
                                                                             {"RCPT ", Step::Recipient},
                                                                             {"DATA\r", Step::Data},
                                                                             {"NOOP\r", Step::Other},
                                                                             {"QUIT\r", Step::Quit}}};
    for (const auto &[verb, step] : verbs) {
        if (!line.starts_with(verb))
            continue;
        m_step = step;
        if (step == Step::Sender || step == Step::Recipient)
            m_address = QString::fromUtf8(line).section('<', 1).section('>', 0, 0);
        if (step != Step::Quit) {
            m_refusal = 0;
            m_refusalText.clear();
        }
    }
}

void Dialogue::noteReply(std::string_view line)
{
    constexpr qsizetype longestQuote = 400;
    const QString reply = QString::fromUtf8(line.substr(0, longestQuote)).trimmed();
    const int code = reply.left(3).toInt();
    if (m_step == Step::Quit || code == 0 || m_isAccepted)
        return;
    m_isGreeted = true;
    if (m_step == Step::Hello && reply.mid(4).startsWith("SIZE ", Qt::CaseInsensitive))
        m_sizeLimit = reply.mid(9).toULongLong();
    if (code >= 400) {
        m_refusalText = (m_refusal == 0 ? reply : m_refusalText + ' ' + reply.mid(4)).left(longestQuote);
        m_refusal = code;
        m_refusedStep = m_step;
    }
    m_isAccepted = m_awaitsVerdict && code == 250 && m_refusal == 0;
    m_awaitsVerdict = m_step == Step::Data && code == 354;
}

void Dialogue::failIfRefused(const Server &server, std::uint64_t size) const
{
    const QString quote =
        m_refusal == 0 ? QString() : ' ' + Tr::tr("It said: %1").arg(inQuotes(m_refusalText));
    const auto failAs = [&](ErrorCode code, const QString &problem, const QString &hint) {
        fail(code, problem.arg(server.text()) + quote, hint);
    };
    const bool isPastLogin = m_refusal == 0 ? m_step >= Step::Data : m_refusedStep >= Step::Sender;
    if (size != 0 && isPastLogin &&
        (exceedsLimit(size) || (m_refusal == 552 && m_refusedStep != Step::Recipient)))
        failSize(server, size, quote);
    if (m_refusal == 0)
        return;
    if (m_refusal < 500)
        failAs(ErrorCode::Io, Tr::tr("%1 has a temporary problem, and the mail was not sent."),
               Tr::tr("Try again in a few minutes."));
    if (m_refusedStep == Step::Login)
        failLogin(server, quote);
    if (m_refusal == 530)
        failAs(ErrorCode::Refused, Tr::tr("%1 takes mail only after a login over an encrypted connection."),
               Tr::tr("Give your user name and password."));
    if (m_refusedStep == Step::Recipient)
        fail(ErrorCode::Refused,
             Tr::tr("%1 refused the recipient %2, so the mail was sent to nobody.")
                     .arg(server.text(), inQuotes(m_address)) +
                 quote,
             Tr::tr("Correct that address or leave it out, and send again."));
    if (m_refusedStep == Step::Sender)
        fail(ErrorCode::Refused,
             Tr::tr("%1 refused mail from %2.").arg(server.text(), inQuotes(m_address)) + quote,
             Tr::tr("Send from the address that belongs to this account."));
    failAs(ErrorCode::Refused, Tr::tr("%1 refused, and the mail was not sent."),
           Tr::tr("Ask your mail provider, or use your mail program."));
}

void Dialogue::failLogin(const Server &server, const QString &quote) const
{
    if (m_refusalText.contains("5.7.139"))
        fail(ErrorCode::Refused,
             Tr::tr("%1 no longer lets programs log in with a password.").arg(server.text()) + quote,
             Tr::tr("Open the mail in your mail program instead."));
    fail(
        ErrorCode::WrongPassphrase,
        (m_refusal == 534 ? Tr::tr("%1 wants an app password, not the password of your account.")
                          : Tr::tr("%1 did not accept the user name and password."))
                .arg(server.text()) +
            quote,
        Tr::tr(
            "Gmail, iCloud, Yahoo and others need an app password, which you make in the account's security settings. Or use your mail program."));
}

void Dialogue::failSize(const Server &server, std::uint64_t size, const QString &quote) const
{
    const auto sizeText = [](std::uint64_t bytes) {
        return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
    };
    const QString problem =
        exceedsLimit(size)
            ? Tr::tr("The mail is too large: encoded it has %1, and the limit of %2 is %3 (%4 bytes).")
                  .arg(sizeText(size), server.text(), sizeText(m_sizeLimit), QString::number(m_sizeLimit))
            : Tr::tr("%1 refused the mail, which has %2 once encoded, for its size or for what it holds.")
                  .arg(server.text(), sizeText(size));
    fail(
        ErrorCode::OverLimit, problem + quote,
        Tr::tr(
            "Encoding makes files a third larger, and S/MIME nearly doubles them. Send fewer at a time, or share the encrypted file by a link."));
}

} // namespace coprime::mail
