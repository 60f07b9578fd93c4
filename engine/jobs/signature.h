// Signing and checking, for every job that does either.
#pragma once

#include "jobs/context.h"
#include "jobs/verdict.h"
#include "pki/signed_data.h"
#include "pki/signer.h"

namespace coprime::jobs {

/// Unlocks the user's current key for signing. Refuses a revoked key, and asks about an expired one.
pki::Signer unlockSigner(Context &context, pki::Padding padding = pki::Padding::Pss);

/// Checks signatures, and judges each signer once. Safe on several threads at once.
class SignatureChecker {
public:
    explicit SignatureChecker(Context &context) : m_context(context) {}

    /// Fails if no signer can be checked, for want of a certificate or of the algorithm.
    Verdict checkDetached(const pki::SignedData &signature, Source &content);
    Verdict checkAttached(const pki::SignedData &signature);

private:
    Verdict check(const pki::SignedData &signature, Source &content);
    store::Person judge(const pki::Certificate &signer, const pki::Certificates &accompanying);
    pki::Certificates knownCertificates();

    Context &m_context;
    std::mutex m_mutex;
    std::map<Bytes, store::Person> m_judged;
    std::optional<pki::Certificates> m_known;
};

} // namespace coprime::jobs
