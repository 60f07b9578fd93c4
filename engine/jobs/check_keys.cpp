#include "jobs/check_keys.h"

#include "io/input_file.h"
#include "io/message.h"
#include "jobs/list_keys.h"
#include "pki/key_file.h"
#include "rsa/check.h"

#include <algorithm>

namespace coprime::jobs {
namespace {

QString describeFlaw(rsa::KeyFlaw flaw)
{
    switch (flaw) {
    case rsa::KeyFlaw::TooShort:
        return Tr::tr("The key has fewer than 2048 bits.");
    case rsa::KeyFlaw::SmallPublicExponent:
        return Tr::tr("The public exponent is under 65537.");
    case rsa::KeyFlaw::CompositeFactor:
        return Tr::tr("One of the key's two factors is not prime.");
    case rsa::KeyFlaw::UnbalancedPrimes:
        return Tr::tr("One of the key's primes is much too small.");
    case rsa::KeyFlaw::PrimesTooClose:
        return Tr::tr("The key's primes are too close together.");
    case rsa::KeyFlaw::WrongPrivateExponent:
        return Tr::tr("The private exponent does not fit the public one.");
    case rsa::KeyFlaw::SmallPrivateExponent:
        break;
    }
    return Tr::tr("The private exponent is too small.");
}

CheckReport checkOwnKey(const store::OwnKey &key, Context &context)
{
    const store::Person person = context.directory().withFingerprint(key.publicKey().fingerprint()).value();
    const bool isCurrent = person.role == store::Role::Current;
    const QString subject = isCurrent ? Tr::tr("Your key %1, for %2") : Tr::tr("Your retired key %1, for %2");
    CheckReport report{subject.arg(person.fingerprint.brief(), person.text()), {}};

    const Result<rsa::PrivateKey> unlocked = attempt([&] { return context.unlock(key); });
    if (unlocked.failedWith(ErrorCode::BadKey)) {
        report.findings.push_back({describe(unlocked.error())});
    } else {
        for (const rsa::KeyFlaw flaw : rsa::findFlaws(*unlocked, context.progress()))
            report.findings.push_back(
                {isCurrent ? Tr::tr("%1 Make a new key.").arg(describeFlaw(flaw)) : describeFlaw(flaw)});
    }
    if (key.certificate().isSelfIssued() && !key.certificate().isSignedBy(key.publicKey()))
        report.findings.push_back({Tr::tr("Its certificate was altered. Renew it.")});
    if (!isCurrent)
        return report;
    if (person.standing.trust == store::Trust::Revoked)
        report.findings.push_back({Tr::tr("It is revoked. Make a new key.")});
    if (const QString warning = expiryWarningFor(key.certificate()); !warning.isEmpty())
        report.findings.push_back({warning, person.standing.trust == store::Trust::Expired});
    using std::filesystem::perms;
    if ((std::filesystem::status(context.home().privateKeys).permissions() &
         (perms::group_all | perms::others_all)) != perms::none)
        report.findings.push_back(
            {Tr::tr("Other users of this computer have access to %1. Set its mode to 600.")
                 .arg(inQuotes(context.home().privateKeys))});
    return report;
}

/// Empty if the file holds just the key and its certificates.
QString faultOfPublicFile(const Path &file, const store::OwnKey &current)
{
    if (!store::isPresent(file))
        return Tr::tr("It is missing.");
    const auto read = attempt([&] { return pki::KeyFile::read(readFile(file, pki::largestKeyFile)); });
    if (!read)
        return QString::fromStdString(read.error().problem());
    if (!read->privateKeys.empty())
        return Tr::tr("It holds a private key, so do not hand it out.");
    if (read->publicKeys != std::vector{current.publicKey()})
        return Tr::tr("It does not belong to your current private key.");
    return read->certificates == current.chain() ? QString()
                                                 : Tr::tr("It does not hold your current certificate.");
}

} // namespace

bool CheckReport::isOk() const
{
    return std::ranges::none_of(findings, &Finding::isFault);
}

std::vector<CheckReport> checkKeyPair(Context &context)
{
    const store::OwnKey &current = context.currentKey();
    std::vector<CheckReport> reports;
    for (const store::OwnKey &key : context.directory().ownKeys())
        reports.push_back(checkOwnKey(key, context));

    CheckReport publicFile{Tr::tr("Your public file %1").arg(inQuotes(context.home().publicKey)), {}};
    if (const QString fault = faultOfPublicFile(context.home().publicKey, current); !fault.isEmpty()) {
        publicFile.findings.push_back({Tr::tr("%1 It can be rebuilt from your private key.").arg(fault)});
        publicFile.offersRebuild = true;
    }
    reports.push_back(publicFile);
    return reports;
}

void rebuildPublicKey(Context &context)
{
    store::rebuildPublicFile(context.home());
}

} // namespace coprime::jobs
