#include "ui/mail/keychain.h"

#include <qt6keychain/keychain.h>

void coprimeCallKeychain(const coprime::ui::KeychainCall &call)
{
    using Kind = coprime::ui::KeychainCall::Kind;
    const QString service = "Coprime";
    QKeychain::ReadPasswordJob *reading = nullptr;
    QKeychain::Job *job = nullptr; // It deletes itself.
    if (call.kind == Kind::Read) {
        job = reading = new QKeychain::ReadPasswordJob(service);
    } else if (call.kind == Kind::Write) {
        auto *writing = new QKeychain::WritePasswordJob(service);
        writing->setTextData(call.password);
        job = writing;
    } else {
        job = new QKeychain::DeletePasswordJob(service);
    }
    job->setKey(call.entry);
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, call.owner, [job, reading, done = call.done] {
        if (job->error() == QKeychain::NoError)
            done(reading ? reading->textData() : QString());
        else
            done(std::nullopt);
    });
    job->start();
}
