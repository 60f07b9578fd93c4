#include "bignum/native/known_answer.h"
#include "kernels/tested.h"
#include "support/counting_backend.h"
#include "support/testing.h"

namespace coprime::test {
namespace {

using bignum::BackendKind;

/// Right but for one bit of one kind of work.
class FaultyBackend : public CountingBackend {
public:
    enum Fault { None, SecretPower, FirstPublicPower, LastPublicPower, Fermat };
    explicit FaultyBackend(Fault fault) : m_fault(fault) {}

    void power(std::span<const bignum::Power> powers) const override
    {
        CountingBackend::power(powers);
        powers.back().value->words()[1] ^= m_fault == SecretPower;
    }
    void powerVarTime(std::span<const bignum::Power> powers) const override
    {
        CountingBackend::powerVarTime(powers);
        powers.front().value->words().front() ^= m_fault == FirstPublicPower;
        powers.back().value->words().back() ^= m_fault == LastPublicPower;
    }
    std::vector<bignum::Choice> passFermat(std::span<const bignum::Natural> candidates) const override
    {
        return m_fault == Fermat ? std::vector<bignum::Choice>(candidates.size())
                                 : CountingBackend::passFermat(candidates);
    }

private:
    Fault m_fault;
};

} // namespace

class TestChoice : public QObject {
    Q_OBJECT
private slots:
    void givesTheKindThatWasAskedFor()
    {
        for (const auto &[kind, name] :
             {std::pair(BackendKind::Gmp, "gmp"), {BackendKind::Native, "native"}}) {
            if (bignum::isBuiltIn(kind))
                QVERIFY(bignum::backend(kind).name() == name);
            else
                VERIFY_FAILS(bignum::backend(kind), Usage, "built without");
        }
        QCOMPARE(&bignum::chosenBackend(), testedKernels().front());
        QVERIFY(!bignum::kernelNamed("abacus"));
    }

#ifdef COPRIME_NATIVE
    /// A kernel that failed its check would be missing from the other tests too, without a word.
    void offersEveryKernelThatTheProcessorRuns()
    {
        QVERIFY(bignum::kernelNamed("portable32"));
        QVERIFY(bignum::kernelNamed("half-width"));
#ifdef __x86_64__
        const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
        QVERIFY(bignum::kernelNamed("portable"));
        QCOMPARE(bignum::kernelNamed("avx2") != nullptr, hasAvx2);
        QCOMPARE(bignum::kernelNamed("ifma") != nullptr, hasAvx2 && __builtin_cpu_supports("avx512ifma"));
#endif
    }

    void knownAnswersCatchAFaultyKernel()
    {
        using enum FaultyBackend::Fault;
        QVERIFY(bignum::givesKnownAnswers(FaultyBackend(None)));
        for (const auto fault : {SecretPower, FirstPublicPower, LastPublicPower, Fermat})
            QVERIFY(!bignum::givesKnownAnswers(FaultyBackend(fault)));
    }
#endif
};

COPRIME_TEST(TestChoice)

} // namespace coprime::test

#include "tst_choice.moc"
