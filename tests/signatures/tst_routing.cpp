#include "support/counting_backend.h"
#include "support/testing.h"

#include "base/progress.h"
#include "pki/chain.h"
#include "pki/signed_data.h"
#include "pki/signer.h"
#include "rsa/generate.h"

namespace coprime::test {

/// Each RSA operation inside libcrypto's certificates, lists and CMS must reach the chosen backend.
class SignatureRouting : public QObject {
    Q_OBJECT

    CountingBackend m_counter;
    Progress m_progress;
    const rsa::PrivateKey m_bossKey = rsa::generateKey(2048, m_progress);
    const rsa::PrivateKey m_adaKey = rsa::generateKey(2048, m_progress);
    const pki::Identity m_ada{"Ada", "ada@example.org"};
    const pki::Validity m_year = pki::Validity::forDays(365);
    const pki::Credentials m_boss{m_bossKey, {pki::selfSignAuthority(m_bossKey, "Boss", m_year)}};
    const pki::Request m_request = pki::Request::fromDer(pki::makeRequest(m_adaKey, m_ada)).value();
    const pki::Certificate m_certificate = pki::certify(m_boss, m_request, m_year);

    template <typename Work>
    std::size_t signaturesMadeIn(Work work)
    {
        m_counter.resetCounts();
        work();
        return m_counter.secretPowers() / 2;
    }

    template <typename Work>
    std::size_t signaturesCheckedIn(Work work)
    {
        m_counter.resetCounts();
        return work() ? m_counter.publicPowers() : 0;
    }

private slots:
    void certificates()
    {
        QCOMPARE(signaturesMadeIn([&] { pki::selfSignPerson(m_adaKey, m_ada, m_year); }), 1U);
        QCOMPARE(signaturesMadeIn([&] { pki::selfSignAuthority(m_bossKey, "Boss", m_year); }), 1U);
        QCOMPARE(signaturesMadeIn([&] { pki::certify(m_boss, m_request, m_year); }), 1U);
        QCOMPARE(signaturesCheckedIn([&] { return m_certificate.isSignedBy(m_boss.certificates[0].key()); }),
                 1U);
        const pki::ChainBuilder chains(m_boss.certificates, {});
        QCOMPARE(signaturesCheckedIn([&] { return chains.chainOf(m_certificate, {}).size() == 2; }), 1U);
    }

    void requests()
    {
        Bytes request;
        QCOMPARE(signaturesMadeIn([&] { request = pki::makeRequest(m_adaKey, m_ada); }), 1U);
        QCOMPARE(signaturesCheckedIn([&] { return pki::Request::fromDer(request).has_value(); }), 1U);
    }

    void revocationLists()
    {
        std::optional<pki::Crl> list;
        QCOMPARE(signaturesMadeIn([&] { list = pki::makeCrl(m_boss, {}, 1, m_year); }), 1U);
        QCOMPARE(signaturesCheckedIn([&] { return list->isSignedBy(m_boss.certificates[0]); }), 1U);
    }

    void signedData()
    {
        for (const pki::Padding padding : {pki::Padding::Pss, pki::Padding::Pkcs1}) {
            const pki::Signer signer({m_adaKey, {m_certificate}}, padding);
            for (const auto sign : {&pki::Signer::signDetached, &pki::Signer::signAttached}) {
                Bytes signature;
                MemorySource content(asBytes("content"));
                QCOMPARE(signaturesMadeIn([&] { signature = (signer.*sign)(content); }), 1U);
                const auto matches = [&] {
                    MemorySource again(asBytes("content"));
                    return pki::SignedData(signature).check(again, {}).at(0).outcome ==
                           pki::SignerCheck::Outcome::Matches;
                };
                QCOMPARE(signaturesCheckedIn(matches), 1U);
            }
        }
    }
};

COPRIME_TEST(SignatureRouting)

} // namespace coprime::test

#include "tst_routing.moc"
