#include "jobs/import_keys.h"

#include "base/parallel.h"
#include "io/message.h"
#include "jobs/own_certificate.h"
#include "store/people_file.h"

#include <algorithm>

namespace coprime::jobs {
namespace {

using store::Merge;

void checkImportable(const pki::KeyFile &file)
{
    if (!file.privateKeys.empty())
        fail(ErrorCode::Refused,
             Tr::tr("This is a private key, which must stay with its owner. Nothing was imported."),
             Tr::tr("Import the public key file, such as .rsapublic."));
    if (!file.requests.empty())
        fail(ErrorCode::WrongFormat,
             Tr::tr("This is a request for a certificate, from %1.")
                 .arg(file.requests.front().identity.text()),
             Tr::tr("It is for an authority to answer; there is nothing in it to import."));
}

struct Input {
    store::People people;
    pki::Certificates certificates;
    std::vector<pki::Crl> crls;

    void add(store::PeopleFile file)
    {
        checkImportable(file.contents);
        std::ranges::move(file.people, std::back_inserter(people));
        std::ranges::move(file.contents.certificates, std::back_inserter(certificates));
        std::ranges::move(file.contents.crls, std::back_inserter(crls));
    }
};

Input readInput(const ImportRequest &request, Progress &progress)
{
    Input input;
    for (const Path &file : request.files) {
        progress.throwIfCancelled();
        input.add(store::PeopleFile::read(file));
    }
    if (request.files.empty() || !request.pasted.empty())
        input.add(store::PeopleFile::read(request.pasted));
    progress.addToTotal(input.certificates.size());
    parallelFor(input.certificates.size(), coreCount(), [&](std::size_t index) {
        const pki::Certificate &certificate = input.certificates[index];
        if (certificate.isSelfIssued() && !certificate.isSignedBy(certificate.key()))
            fail(ErrorCode::Damaged,
                 Tr::tr("The certificate of %1 does not match its own signature.")
                     .arg(certificate.identity().text()),
                 Tr::tr("It was altered. Ask its owner for it again."));
        progress.advance(1);
    });
    return input;
}

void applyName(store::People &people, const pki::Identity &identity)
{
    if (identity == pki::Identity())
        return;
    const auto isContact = [](const store::Person &person) { return person.role == store::Role::Contact; };
    if (std::ranges::count_if(people, isContact) != 1)
        fail(ErrorCode::Usage, Tr::tr("A name or address can be given only when importing one person."));
    std::ranges::find_if(people, isContact)->rename(identity);
}

QString describeMerge(Merge merge, const store::Person &claim, const store::Person &stored)
{
    switch (merge) {
    case Merge::Added:
        return (stored.role == store::Role::Authority ? Tr::tr("Added the authority %1 (%2).")
                                                      : Tr::tr("Added %1 (%2)."))
            .arg(stored.text(), describeStanding(stored.standing));
    case Merge::Updated:
        return Tr::tr("Added a new certificate to %1 (%2).")
            .arg(stored.text(), describeStanding(stored.standing));
    case Merge::OtherClaim:
        return Tr::tr("Left out %1: you have the same key as %2.").arg(claim.text(), stored.text());
    case Merge::Unchanged:
        break;
    }
    return Tr::tr("You already have %1.").arg(stored.text());
}

QString describeCrl(const pki::Crl &crl, bool isNew, const store::Directory &directory)
{
    const QString issuer = crl.issuer().text();
    if (!directory.authorities().honours(crl) && isNew)
        return Tr::
            tr("Kept a revocation list that names %1. It counts only once you trust the authority that signed it.")
                .arg(issuer);
    if (!isNew)
        return Tr::tr("You already have this revocation list of %1, or a newer one.").arg(issuer);
    const bool isOld = crl.due().isValid() && crl.due() < QDateTime::currentDateTimeUtc();
    return (isOld ? Tr::tr("Added the revocation list of %1, which is old: ask for a newer one.")
                  : Tr::tr("Added the revocation list of %1."))
        .arg(issuer);
}

std::vector<Imported> describePeople(const store::People &claims, const std::vector<Merge> &merges,
                                     const store::Directory &directory)
{
    std::map<QString, int> keysByAddress;
    for (const auto &[fingerprint, person] : directory.contacts().people)
        ++keysByAddress[person.identity.email.toCaseFolded()];
    std::vector<Imported> report;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const store::Person stored = directory.withFingerprint(claims[index].fingerprint).value();
        QString text = describeMerge(merges[index], claims[index], stored);
        const QString address = stored.identity.email.toCaseFolded();
        if (merges[index] == Merge::Added && !address.isEmpty() && keysByAddress[address] > 1)
            text +=
                ' ' + Tr::tr("Another key has the same address: compare fingerprints before you use either.");
        report.push_back({text, stored});
    }
    return report;
}

} // namespace

std::vector<Imported> importKeys(const ImportRequest &request, Context &context)
{
    Input input = readInput(request, context.progress());
    const auto isOwn = [&](const store::Person &person) {
        return std::ranges::count(context.directory().ownKeys(), person.fingerprint,
                                  [](const store::OwnKey &key) { return key.publicKey().fingerprint(); }) > 0;
    };
    const bool holdsOwnKey = std::erase_if(input.people, isOwn) > 0;
    applyName(input.people, request.identity);

    // First, so that a revocation list in the same input finds the user's new certificate.
    const QString ownOutcome =
        holdsOwnKey ? adoptOwnCertificates(input.certificates, request.isMine, context) : QString();
    std::vector<Merge> merges;
    std::vector<bool> crlIsNew;
    store::changeContacts(context.home(), [&](store::Contacts &contacts) {
        for (const store::Person &person : input.people)
            merges.push_back(contacts.add(person));
        for (const pki::Crl &crl : input.crls)
            crlIsNew.push_back(contacts.add(crl));
    });

    const store::Directory directory(context.home());
    std::vector<Imported> report = describePeople(input.people, merges, directory);
    if (holdsOwnKey)
        report.insert(report.begin(), {ownOutcome});
    for (std::size_t index = 0; index < input.crls.size(); ++index)
        report.push_back({describeCrl(input.crls[index], crlIsNew[index], directory)});
    return report;
}

} // namespace coprime::jobs
