#include "jobs/list_keys.h"

#include "io/message.h"
#include "store/private_keys.h"

namespace coprime::jobs {

KeyList listKeys(Context &context)
{
    const store::Directory &directory = context.directory();
    KeyList list{
        directory.everyone(), directory.contacts().groups, directory.contacts().alwaysIncluded, false, {}};
    const Result<store::LegacyKeys> legacy = attempt([&] { return store::loadLegacyKeys(context.home()); });
    const store::PrivateKeys keys{directory.ownKeys(), legacy ? *legacy : store::LegacyKeys()};
    list.isProtected = keys.isProtected();
    if (!legacy)
        list.legacyProblem = describe(legacy.error());
    for (const store::LegacyKey &key : keys.legacy)
        list.people.insert(list.people.begin() + std::ssize(keys.own), key.person());
    if (list.current()) {
        list.expiryWarning = expiryWarningFor(context.currentKey().certificate());
        const std::set<pki::Fingerprint> backedUp = store::loadBackedUp(context.home());
        list.needsBackup = std::ranges::any_of(
            std::span(list.people).first(store::currentCountOf(keys.own)),
            [&](const store::Person &key) { return !backedUp.contains(key.fingerprint); });
    }
    return list;
}

QString expiryWarningFor(const pki::Certificate &own)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (own.ends() > now.addMonths(1))
        return {};
    return (own.ends() < now ? Tr::tr("Your certificate expired on %1. Renew it: your key stays the same.")
                             : Tr::tr("Your certificate expires on %1. Renew it: your key stays the same."))
        .arg(own.ends().date().toString(Qt::ISODate));
}

} // namespace coprime::jobs
