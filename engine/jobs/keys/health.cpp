#include "jobs/keys/health.h"

#include "io/message.h"
#include "rsa/shared_factors.h"
#include "rsa/weakness.h"

namespace coprime::jobs {
namespace {

QString describeWeakness(rsa::Weakness weakness)
{
    switch (weakness) {
    case rsa::Weakness::SmallFactor:
        return Tr::tr("It has a small factor, so anyone can work out the private key.");
    case rsa::Weakness::ClosePrimes:
        return Tr::tr("Its primes are too close together, so anyone can work out the private key.");
    case rsa::Weakness::Roca:
        break;
    }
    return Tr::tr(
        "It has the ROCA fingerprint of a faulty smart card or security chip, so the private key can be worked out.");
}

bool isRsa(const ExaminedKey &examined)
{
    return examined.key && examined.key->kind() == pki::KeyKind::Rsa;
}

void examineAlone(ExaminedKey &examined)
{
    const rsa::PublicKey &key = examined.key->rsa();
    std::vector<Finding> &findings = examined.report.findings;
    if (key.bits() < rsa::minSafeKeyBits)
        findings.push_back(
            {Tr::tr("It has only %1 bits. Under 2048, a key is too short to be safe.").arg(key.bits()),
             !examined.isRetired});
    if (const std::uint64_t exponent = key.exponent().bitsAt(0, 64); exponent < 65537)
        findings.push_back(
            {Tr::tr(
                 "Its public exponent is only %1. Under 65537, faults in other programs are easier to exploit.")
                 .arg(exponent),
             !examined.isRetired});
    for (const rsa::Weakness weakness : rsa::findWeaknesses(key))
        findings.push_back({describeWeakness(weakness)});
}

QString describeSharing(const rsa::Sharing &sharing, const QString &partner)
{
    return (sharing.isFactored
                ? Tr::tr(
                      "It shares a prime factor with %1, so anyone who has both can work out the private key.")
                : Tr::tr(
                      "Its modulus is also in %1. If that has another owner, each may be able to read the other's files."))
        .arg(partner);
}

/// Returns the keys that a shared factor gives away.
std::set<pki::Fingerprint> examineTogether(std::vector<ExaminedKey> &keys, const bignum::Backend &backend,
                                           Progress &progress)
{
    std::map<pki::Fingerprint, std::vector<ExaminedKey *>> byKey;
    for (ExaminedKey &examined : keys) {
        if (isRsa(examined))
            byKey[examined.key->fingerprint()].push_back(&examined);
    }
    std::vector<rsa::Natural> moduli;
    moduli.reserve(byKey.size());
    std::vector<const std::vector<ExaminedKey *> *> holders;
    for (const auto &[fingerprint, same] : byKey) {
        moduli.push_back(same.front()->key->rsa().modulus());
        holders.push_back(&same);
    }
    std::set<pki::Fingerprint> broken;
    for (const rsa::Sharing &sharing : rsa::findSharedFactors(moduli, progress, backend)) {
        const QString partner =
            sharing.partner ? holders[*sharing.partner]->front()->name : Tr::tr("another key");
        for (ExaminedKey *examined : *holders[sharing.index]) {
            examined->report.findings.push_back({describeSharing(sharing, partner)});
            if (sharing.isFactored)
                broken.insert(examined->key->fingerprint());
        }
    }
    return broken;
}

} // namespace

void examinePublicParts(std::vector<ExaminedKey> &keys, const bignum::Backend &forLargeNumbers,
                        Context &context)
{
    constexpr std::uint64_t workForOne = 8; // Beside one for each level of the batch gcd.
    context.progress().addToTotal(workForOne * keys.size());
    const std::set<pki::Fingerprint> broken = examineTogether(keys, forLargeNumbers, context.progress());
    parallelFor(keys.size(), coreCount(), [&](std::size_t index) {
        if (isRsa(keys[index]))
            examineAlone(keys[index]);
        context.progress().advance(workForOne);
    });
    if (const auto noted = attempt([&] { store::noteBroken(context.home(), broken); }); !noted)
        keys.push_back({{Tr::tr("Your list of broken keys"), {{describe(noted.error())}}}});
}

QString whyBroken(const pki::PublicKey &key, const store::Directory &directory)
{
    QStringList reasons;
    if (key.kind() == pki::KeyKind::Rsa) {
        for (const rsa::Weakness weakness : rsa::findWeaknesses(key.rsa()))
            reasons << describeWeakness(weakness);
    }
    if (reasons.isEmpty() && directory.contacts().broken.contains(key.fingerprint()))
        return Tr::tr(
            "It is known to be broken: it shares a prime factor with another key, or comes from the 2003 RSA tool.");
    return reasons.join(' ');
}

} // namespace coprime::jobs
