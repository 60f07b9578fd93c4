#include "jobs/list_keys.h"

#include "io/message.h"

namespace coprime::jobs {

KeyList listKeys(Context &context)
{
    const store::Directory &directory = context.directory();
    KeyList list{
        directory.everyone(), directory.contacts().groups, directory.contacts().alwaysIncluded, false, {}};
    if (list.current()) {
        list.isProtected = context.currentKey().stored.isProtected();
        list.expiryWarning = expiryWarningFor(context.currentKey().certificate());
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
