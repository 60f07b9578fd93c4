#include "jobs/teaching/study.h"

#include "age/reader.h"
#include "age/rsa_recipient.h"
#include "age/writer.h"
#include "base/random.h"
#include "io/message.h"
#include "jobs/mean_time.h"
#include "jobs/teaching/textbook.h"
#include "rsa/throw_away.h"

namespace coprime::jobs {
namespace {
namespace study {

using bignum::Backend;
using bignum::Natural;

constexpr unsigned mostCharacters = 1'000'000;
/// So many that the candidates, which a prime search counts as progress too, do not show.
constexpr std::uint64_t stepsPerRow = 1'000'000'000;

struct Case {
    Experiment experiment;
    const Backend *backend;
    unsigned bits;
    std::size_t blockLength;
    Method method = Method::Plain;
};

void addCasesFor(const Backend *backend, std::vector<Case> &cases)
{
    for (const std::size_t length : {1, 25, 50, 75, 100})
        cases.push_back({Experiment::BlockLength, backend, 1024, length});
    for (unsigned bits = 512; bits <= 2048; bits += 256) {
        for (std::size_t length = 50; length <= std::min<std::size_t>(200, longestBlockFor(bits));
             length += 25)
            cases.push_back({Experiment::KeySize, backend, bits, length});
    }
    for (const Method method : {Method::Plain, Method::Crt})
        cases.push_back({Experiment::Crt, backend, 2048, 200, method});
    cases.push_back({Experiment::FileFormat, backend, 2048, 200});
    cases.push_back({Experiment::FileFormat, backend, 2048, 0, Method::Age});
}

std::vector<Case> allCases()
{
    std::vector<Case> cases;
    for (const bignum::BackendKind kind : {bignum::BackendKind::Gmp, bignum::BackendKind::Native}) {
        if (bignum::isBuiltIn(kind))
            addCasesFor(&bignum::backend(kind), cases);
    }
    for (const char *name : {"portable32", "portable"}) {
        if (const Backend *kernel = bignum::kernelNamed(name))
            cases.push_back({Experiment::Limbs, kernel, 2048, 200});
    }
    std::ranges::stable_sort(cases, {}, &Case::experiment);
    return cases;
}

class Bench {
public:
    Bench(unsigned characters, Progress &progress)
        : m_progress(progress), m_leastTime(std::min(characters, 10'000U) * std::chrono::microseconds(5))
    {
        for (const std::uint8_t byte : randomBytes(characters))
            m_text.push_back(static_cast<std::uint8_t>(' ' + byte % 95));
    }

    StudyRow measure(const Case &one)
    {
        StudyRow row{one.experiment,
                     QString::fromUtf8(one.backend->name()),
                     QString::fromUtf8(one.backend->kernel()),
                     one.method,
                     one.bits,
                     one.blockLength};
        if (one.experiment == Experiment::KeySize)
            row.keygenMs = keygenMs(one);
        const rsa::PrivateKey key = newKey(one);
        const Bytes back = one.method == Method::Age ? timeFile(key, row) : timeBlocks(key, row);
        if (back != m_text)
            fail(ErrorCode::Internal, Tr::tr("The text did not come back as it was."));
        return row;
    }

private:
    rsa::PrivateKey newKey(const Case &one) const
    {
        return rsa::generateThrowAwayKey(one.bits, m_progress, *one.backend, 1);
    }

    /// The search is a matter of luck, so it gets more time than the others, once for each size.
    double keygenMs(const Case &one)
    {
        const auto [known, isNew] = m_keygenMs.try_emplace({one.backend, one.bits});
        if (isNew)
            known->second = meanMs(10 * m_leastTime, [&] { newKey(one); });
        return known->second;
    }

    Bytes timeBlocks(const rsa::PrivateKey &key, StudyRow &row) const
    {
        const Backend &backend = key.publicKey().backend();
        const auto blockAt = [&](std::size_t index) {
            const ByteView rest = ByteView(m_text).subspan(index * row.blockLength);
            return rest.first(std::min(rest.size(), row.blockLength));
        };
        std::vector<SecretBytes> ciphertexts(bignum::divideUp(m_text.size(), row.blockLength));
        row.encryptMs = meanMs(m_leastTime, [&] {
            for (std::size_t index = 0; index < ciphertexts.size(); ++index) {
                m_progress.throwIfCancelled();
                ciphertexts[index] = key.publicKey()
                                         .apply(numberOfBlock(blockAt(index), backend))
                                         .toBytes(key.publicKey().size());
            }
        });
        const std::unique_ptr<const bignum::Modulus> n = backend.prepare(key.numbers().n);
        Bytes back;
        row.decryptMs = meanMs(m_leastTime, [&] {
            back.clear();
            for (std::size_t index = 0; index < ciphertexts.size(); ++index) {
                m_progress.throwIfCancelled();
                Natural number = Natural::fromBytes(ciphertexts[index]);
                if (row.method == Method::Crt)
                    number = key.apply(number, 1);
                else
                    backend.power(std::array{bignum::Power{&number, &key.numbers().d, n.get()}});
                append(back, blockOfNumber(number, blockAt(index).size(), backend));
            }
        });
        return back;
    }

    Bytes timeFile(const rsa::PrivateKey &key, StudyRow &row) const
    {
        MemorySink file;
        row.encryptMs = meanMs(m_leastTime, [&] {
            MemorySource plain(m_text);
            file.clear();
            age::encrypt(std::array{age::rsaRecipient(key.publicKey())}, plain, file, {.threads = 1});
        });
        const std::array identities{age::rsaIdentity(key.publicKey(), [&] { return key; })};
        MemorySink back;
        row.decryptMs = meanMs(m_leastTime, [&] {
            MemorySource source(file.bytes());
            age::Reader reader(source);
            back.clear();
            copyAll(reader.open(reader.unlock(identities).value(), 1), back);
        });
        return toBytes(back.bytes());
    }

    Progress &m_progress;
    std::chrono::microseconds m_leastTime;
    Bytes m_text;
    std::map<std::pair<const Backend *, unsigned>, double> m_keygenMs;
};

} // namespace study
} // namespace

QString keywordFor(Experiment experiment)
{
    return std::array{"block-length", "key-size", "crt", "limbs", "file-format"}.at(
        static_cast<std::size_t>(experiment));
}

QString keywordFor(Method method)
{
    return std::array{"plain", "crt", "age"}.at(static_cast<std::size_t>(method));
}

std::vector<StudyRow> runStudy(const StudyRequest &request, Context &context)
{
    if (request.characters < 1 || request.characters > study::mostCharacters)
        fail(ErrorCode::Usage, Tr::tr("The text has from 1 to %1 characters.").arg(study::mostCharacters));
    const std::vector<study::Case> cases = study::allCases();
    context.progress().addToTotal(cases.size() * study::stepsPerRow);
    study::Bench bench(request.characters, context.progress());
    std::vector<StudyRow> rows;
    for (const study::Case &one : cases) {
        rows.push_back(bench.measure(one));
        if (request.onMeasured)
            request.onMeasured(rows.back());
        context.progress().advance(study::stepsPerRow);
    }
    return rows;
}

} // namespace coprime::jobs
