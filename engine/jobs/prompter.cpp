#include "jobs/prompter.h"

#include "io/message.h"

#include <QStringDecoder>

namespace coprime::jobs {
namespace {

Error wrongSecret(const SecretQuestion &question)
{
    const QString problem = question.kind == SecretKind::FilePassword
                                ? Tr::tr("The password for %1 is wrong.")
                                : Tr::tr("The passphrase for %1 is wrong.");
    return {ErrorCode::WrongPassphrase, problem.arg(question.subject).toStdString(),
            Tr::tr("Check Caps Lock and the keyboard layout, and try again.").toStdString()};
}

} // namespace

QString SecretQuestion::text() const
{
    if (kind == SecretKind::AuthorityPassphrase)
        return Tr::tr("Passphrase for the authority %1").arg(subject);
    return (kind == SecretKind::FilePassword ? Tr::tr("Password for %1") : Tr::tr("Passphrase for %1"))
        .arg(subject);
}

SecretBytes askUntilItOpens(Prompter &prompter, SecretQuestion question,
                            const std::function<bool(ByteView)> &opens)
{
    for (;; question.lastFailure = wrongSecret(question)) {
        SecretBytes typed = prompter.askSecret(question);
        if (opens(typed))
            return typed;
        if (SecretBytes composed = toNfc(typed); composed != typed && opens(composed))
            return composed;
    }
}

SecretBytes toNfc(ByteView secret)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString typed = decoder(QByteArrayView(secret));
    QString composed = typed.normalized(QString::NormalizationForm_C);
    QByteArray utf8 = composed.toUtf8();
    SecretBytes result = decoder.hasError() ? toSecret(secret) : SecretBytes(utf8.begin(), utf8.end());
    // Releasing each string in turn leaves the last owner of a shared buffer to wipe it.
    for (QString *text : {&typed, &composed}) {
        wipe(text->data(), static_cast<std::size_t>(text->size()) * sizeof(QChar));
        text->clear();
    }
    wipe(utf8.data(), static_cast<std::size_t>(utf8.size()));
    return result;
}

} // namespace coprime::jobs
