#include "jobs/renew.h"

#include "io/message.h"
#include "jobs/export_key.h"
#include "jobs/list_keys.h"

namespace coprime::jobs {

Renewal renew(const RenewRequest &request, Context &context)
{
    const pki::Validity validity = pki::Validity::forDays(request.days);
    const store::OwnKey &current = context.currentKey();
    const pki::Certificate &old = current.certificate();
    if (context.directory().withFingerprint(old.key().fingerprint())->standing.trust == store::Trust::Revoked)
        fail(ErrorCode::Refused, Tr::tr("Your key is revoked, and no new certificate changes that."),
             Tr::tr("Make a new key."));
    if (!old.isSelfIssued())
        return {
            {}, exportKey({ExportFormat::Request, {}, request.destination}, context), old.issuer().text()};

    store::OwnKeys keys = context.directory().ownKeys();
    keys.front().useChain({pki::selfSignPerson(context.unlock(current), old.identity(), validity)});
    store::saveOwnKeys(context.home(), context.directory().ownKeys(), keys);
    return {keys.front().certificate().ends(), {}, {}};
}

QString ownExpiryWarning(Context &context)
{
    return expiryWarningFor(context.currentKey().certificate());
}

} // namespace coprime::jobs
