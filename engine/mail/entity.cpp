#include "mail/entity.h"

#include "base/random.h"
#include "mail/base64.h"
#include "mail/buffer.h"
#include "mail/gmime.h"
#include "mail/relay.h"
#include "pki/envelope.h"

namespace coprime::mail {
namespace {

class TeeSink : public Sink {
public:
    TeeSink(Sink &one, Sink &other) : m_one(one), m_other(other) {}
    void write(ByteView bytes) override
    {
        m_one.write(bytes);
        m_other.write(bytes);
    }

private:
    Sink &m_one;
    Sink &m_other;
};

class LimitedSink : public Sink {
public:
    explicit LimitedSink(Sink &output) : m_output(output) {}
    void write(ByteView bytes) override
    {
        m_size += bytes.size();
        if (m_size > largestMail)
            failAsTooLarge();
        m_output.write(bytes);
    }

private:
    Sink &m_output;
    std::size_t m_size = 0;
};

std::string headersOf(GMimeObject *object)
{
    const std::string headers = takeString(GMIME(g_mime_object_get_headers)(object, nullptr));
    return std::string(asText(withCrlf(asBytes(headers)).bytes));
}

void addMailboxes(GMimeMessage *message, GMimeAddressType role, const Mailboxes &mailboxes)
{
    for (const Mailbox &mailbox : mailboxes) {
        const QByteArray name = onOneLine(mailbox.name).toUtf8();
        const Owned<InternetAddress> address(GMIME(internet_address_mailbox_new)(
            name.isEmpty() ? nullptr : name.constData(), qUtf8Printable(checkedAddress(mailbox.email))));
        GMIME(internet_address_set_charset)(address.get(), "utf-8");
        GMIME(internet_address_list_add)(GMIME(g_mime_message_get_addresses)(message, role), address.get());
    }
}

std::string headersOf(const Heading &heading)
{
    const Owned<GMimeMessage> message(GMIME(g_mime_message_new)(FALSE));
    addMailboxes(message.get(), GMIME_ADDRESS_TYPE_FROM, heading.from);
    addMailboxes(message.get(), GMIME_ADDRESS_TYPE_TO, heading.to);
    GMIME(g_mime_message_set_subject)(message.get(), qUtf8Printable(onOneLine(heading.subject)), "utf-8");
    GDateTime *const now = GMIME(g_date_time_new_now_local)();
    GMIME(g_mime_message_set_date)(message.get(), now);
    GMIME(g_date_time_unref)(now);
    // GMime's own identifier would give away the computer's name.
    const QString domain =
        heading.from.empty() ? "coprime.invalid" : checkedAddress(heading.from.front().email).section('@', 1);
    GMIME(g_mime_message_set_message_id)(message.get(),
                                         (toHex(randomBytes(12)) + '@' + domain.toStdString()).c_str());
    return headersOf(&message->parent_object) + "MIME-Version: 1.0\r\n";
}

void writeEntity(const Entity &entity, Sink &output)
{
    output.write(asBytes(entity.headers + "\r\n"));
    entity.body(output);
}

Entity textEntity(const QString &text)
{
    return {"Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n",
            [text](Sink &output) {
                const std::string plain =
                    QString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
                GMimeEncoding state{};
                GMIME(g_mime_encoding_init_encode)(&state, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
                Buffer encoded(GMIME(g_mime_encoding_outlen)(&state, plain.size()));
                encoded.grow(GMIME(g_mime_encoding_flush)(&state, plain.data(), plain.size(),
                                                          reinterpret_cast<char *>(encoded.spare().data())));
                output.write(withCrlf(encoded.bytes()).bytes);
            }};
}

/// RFC 2231, on one line. GMime would fold a long name in the middle of a character, which Python cannot
/// read.
std::string nameParameter(const std::string &parameter, const QString &name)
{
    const QByteArray encoded = safeFileName(name).toUtf8().toPercentEncoding();
    return ";\r\n\t" + parameter +
           (encoded.contains('%') ? "*=UTF-8''" + encoded : "=\"" + encoded + '"').toStdString() + "\r\n";
}

Entity fileEntity(const Attachment &file)
{
    return {"Content-Type: " + file.type + nameParameter("name", file.name) +
                "Content-Disposition: attachment" + nameParameter("filename", file.name) +
                "Content-Transfer-Encoding: base64\r\n",
            [content = file.content](Sink &output) { writeBase64(content, output); }};
}

/// Neither base64 nor quoted-printable can hold "=_".
class Boundary {
public:
    std::string headerFor(const std::string &type) const
    {
        return "Content-Type: " + type + ";\r\n\tboundary=\"" + m_text + "\"\r\n";
    }
    void writeFirst(Sink &output) const { output.write(asBytes("--" + m_text + "\r\n")); }
    void writeNext(Sink &output) const { output.write(asBytes("\r\n--" + m_text + "\r\n")); }
    void writeLast(Sink &output) const { output.write(asBytes("\r\n--" + m_text + "--\r\n")); }

private:
    std::string m_text = "=_" + toHex(randomBytes(12));
};

} // namespace

Entity letter(const QString &text, const std::vector<Attachment> &attachments)
{
    if (attachments.empty())
        return textEntity(text);
    const Boundary boundary;
    return {boundary.headerFor("multipart/mixed"), [=](Sink &output) {
                boundary.writeFirst(output);
                writeEntity(textEntity(text), output);
                for (const Attachment &attachment : attachments) {
                    boundary.writeNext(output);
                    writeEntity(fileEntity(attachment), output);
                }
                boundary.writeLast(output);
            }};
}

Entity signedBy(const pki::Signer &signer, Entity content)
{
    const Boundary boundary;
    return {
        boundary.headerFor("multipart/signed; micalg=sha-256;\r\n\tprotocol=\"application/pkcs7-signature\""),
        [&signer, boundary, content = std::move(content)](Sink &output) {
            boundary.writeFirst(output);
            const Bytes signature = signer.signMail([&](Sink &digest) {
                TeeSink both(digest, output);
                writeEntity(content, both);
            });
            boundary.writeNext(output);
            writeEntity(fileEntity({"smime.p7s", [&](Sink &sink) { sink.write(signature); },
                                    "application/pkcs7-signature"}),
                        output);
            boundary.writeLast(output);
        }};
}

Entity envelopedFor(pki::Certificates recipients, Entity content)
{
    // Hashing, the cipher and the outer base64 each take about a third of the time.
    const Producer plain =
        onSecondThread([content = std::move(content)](Sink &output) { writeEntity(content, output); });
    const Producer sealed = onSecondThread([recipients = std::move(recipients), plain](Sink &output) {
        pki::writeEnvelope(recipients, plain, output);
    });
    return fileEntity({"smime.p7m", sealed, "application/pkcs7-mime; smime-type=enveloped-data"});
}

void writeMail(const Heading &heading, const Entity &content, Sink &output)
{
    LimitedSink limited(output);
    limited.write(asBytes(headersOf(heading)));
    writeEntity(content, limited);
}

} // namespace coprime::mail
