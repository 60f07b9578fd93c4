#include "jobs/mail/notes.h"

#include "io/message.h"

#include <algorithm>
#include <array>

namespace coprime::jobs {

QString noteFor(Draft::Form form)
{
    switch (form) {
    case Draft::Form::Attachment:
        return Tr::tr("The attachment is encrypted, and any message for you is inside it.\n\n"
                      "To open it, save this mail or the attachment and drop it on Coprime.\n"
                      "Or use the program age:\n\n"
                      "    age --decrypt -i YOUR-KEY -o NAME NAME.age\n\n"
                      "If NAME ends in .tar, unpack it with: tar -xf NAME\n");
    case Draft::Form::Password:
        return Tr::tr("The attachment is encrypted with a password, which you will get another way.\n\n"
                      "To open it, save this mail or the attachment and drop it on Coprime.\n"
                      "Or use the program age:\n\n"
                      "    age --decrypt -o NAME NAME.age\n\n"
                      "If NAME ends in .tar, unpack it with: tar -xf NAME\n");
    case Draft::Form::Zip:
        return Tr::tr("The attached ZIP is encrypted with a password, which you will get another way.\n\n"
                      "Open it with 7-Zip, Keka or Coprime.\n");
    case Draft::Form::MyKey:
        return Tr::tr("My public key is attached. With it you can encrypt files and mail for me.\n\n"
                      "Save this mail or the attachment and drop it on Coprime. Then let us compare\n"
                      "the key's fingerprint by phone or in person.\n");
    case Draft::Form::KeyRequest:
        return Tr::tr("I would like to send you something encrypted, and need your public key.\n\n"
                      "In Coprime, create your key and choose Mail My Public Key in the Mail tab.\n"
                      "An S/MIME certificate, or an SSH or age public key, works too.\n"
                      "Never send your private key.\n");
    case Draft::Form::Smime:
        break;
    }
    return {};
}

bool isOurNote(const QString &text)
{
    return std::ranges::any_of(
        std::array{Draft::Form::Attachment, Draft::Form::Password, Draft::Form::Zip},
        [&](Draft::Form form) { return noteFor(form).simplified() == text.simplified(); });
}

} // namespace coprime::jobs
