#include "jobs/create_key.h"

#include "io/message.h"

#include <future>

namespace coprime::jobs {
namespace {

/// Makes sure that one passphrase opens all of the keys, and returns it.
SecretBytes sharePassphrase(store::OwnKeys &keys, const SecretBytes &offered, Context &context)
{
    if (!keys.empty() && keys.front().stored.isProtected())
        return askToUnlock(keys.front(), SecretKind::OwnPassphrase, context.prompter()).passphrase;
    SecretBytes passphrase = toNfc(offered);
    for (store::OwnKey &key : keys) {
        if (!passphrase.empty())
            key.stored = pki::KeySealer(passphrase).seal(context.unlock(key));
    }
    return passphrase;
}

} // namespace

FreshKey generateSealedKey(unsigned bits, ByteView passphrase, Progress &progress)
{
    auto sealer = std::async(coreCount() > 1 ? std::launch::async : std::launch::deferred,
                             [&] { return pki::KeySealer(passphrase); });
    const rsa::PrivateKey key = rsa::generateKey(bits, progress);
    return {key, sealer.get().seal(key)};
}

CreatedKey createKey(const CreateKeyRequest &request, Context &context)
{
    const pki::Identity identity = pki::Identity::checked(request.identity.name, request.identity.email);
    const store::OwnKeys before =
        request.oldKeys == OldKeys::SetAside ? store::OwnKeys() : store::loadOwnKeys(context.home());
    if (!before.empty() && request.oldKeys == OldKeys::MustNotExist)
        fail(ErrorCode::Refused,
             Tr::tr("You already have a key, for %1.").arg(before.front().certificate().identity().text()),
             Tr::tr("Rotate it to make a new one: the old one is kept, so that old files still open."));
    store::OwnKeys keys = before;
    SecretBytes passphrase = sharePassphrase(keys, request.passphrase, context);

    const FreshKey fresh = generateSealedKey(request.bits, passphrase, context.progress());
    const pki::Certificate certificate =
        pki::selfSignPerson(fresh.key, identity, pki::Validity::forDays(pki::personDays));
    keys.insert(keys.begin(), {fresh.stored, {certificate}});
    context.progress().throwIfCancelled();

    CreatedKey created{store::Person(certificate), !passphrase.empty(), {}};
    if (request.oldKeys == OldKeys::SetAside)
        created.setAside = store::setAsideOwnKeys(context.home(), keys.front());
    else
        store::saveOwnKeys(context.home(), before, keys);
    if (created.isProtected)
        context.keyring().remember(created.person.fingerprint, fresh.key, std::move(passphrase));
    created.person.role = store::Role::Current;
    created.person.standing.trust = created.person.standing.basis = store::Trust::Own;
    created.person.standing.ends = certificate.ends();
    return created;
}

} // namespace coprime::jobs
