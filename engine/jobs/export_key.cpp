#include "jobs/export_key.h"

#include "io/message.h"
#include "jobs/who.h"
#include "pki/key_file.h"

namespace coprime::jobs {
namespace {

pki::Certificates chainToExport(const store::Person &person, const store::Directory &directory)
{
    for (const store::OwnKey &own : directory.ownKeys()) {
        if (own.publicKey().fingerprint() == person.fingerprint)
            return own.chain();
    }
    if (!person.hasCertificate())
        return {};
    const pki::Certificate certificate = person.certificates().front();
    pki::Certificates chain = directory.issuersOf(certificate);
    chain.insert(chain.begin(), certificate);
    return chain;
}

Bytes sshLineOf(const store::Person &person)
{
    const age::PublicKey key = person.ageKey();
    if (std::holds_alternative<age::X25519Key>(key))
        fail(ErrorCode::Refused, Tr::tr("%1 has an age key, which has no SSH form.").arg(person.text()),
             Tr::tr("The key is %1.").arg(QString::fromStdString(age::toText(key))));
    const QString comment = visible(person.identity.email.isEmpty() ? person.name() : person.identity.email);
    return toBytes(asBytes(age::toText(key) + (comment.isEmpty() ? "" : ' ' + comment.toStdString()) + '\n'));
}

Bytes exportedText(ExportFormat format, const store::Person &person, Context &context)
{
    switch (format) {
    case ExportFormat::Ssh:
        return sshLineOf(person);
    case ExportFormat::Certificate:
        if (!person.hasCertificate())
            fail(ErrorCode::NotFound, Tr::tr("%1 has a key, but no certificate.").arg(person.text()));
        return pki::toPem(chainToExport(person, context.directory()));
    case ExportFormat::Request:
        if (person.role != store::Role::Current)
            fail(ErrorCode::Refused, Tr::tr("A request can be made only for your own current key."));
        return toBytes(pki::toPem("CERTIFICATE REQUEST",
                                  pki::makeRequest(context.unlock(context.currentKey()), person.identity)));
    case ExportFormat::Pem:
        break;
    }
    return pki::toPem(person.key(), chainToExport(person, context.directory()));
}

} // namespace

Bytes exportKey(const ExportRequest &request, Context &context)
{
    const store::Person person =
        request.who.isEmpty()
            ? context.directory().withFingerprint(context.currentKey().publicKey().fingerprint()).value()
            : resolvePerson(request.who, context.directory());
    Bytes text = exportedText(request.format, person, context);
    context.savePublic(text, request.destination, toPath(request.who));
    return text;
}

} // namespace coprime::jobs
