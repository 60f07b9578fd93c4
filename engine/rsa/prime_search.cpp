#include "rsa/prime_search.h"

#include "base/parallel.h"
#include "rsa/primality.h"

#include <mutex>
#include <numbers>

namespace coprime::rsa {
namespace {

using bignum::Word;
using bignum::wordBits;

/// Candidates are drawn independently, so rejecting one early tells nothing about the one that is kept.
class CandidateSource {
public:
    explicit CandidateSource(std::size_t bits) : m_size(bits / wordBits) {}

    Natural next()
    {
        if (m_used == m_random.size()) {
            m_random = Natural::random(16 * m_size * wordBits); // One system call serves many.
            m_used = 0;
        }
        Natural candidate(m_random.words().subspan(m_used, m_size));
        m_used += m_size;
        candidate.words().front() |= 3U;
        candidate.words().back() |= Word{3} << (wordBits - 2);
        return candidate;
    }

private:
    std::size_t m_size;
    Natural m_random;
    std::size_t m_used = 0;
};

class PrimeSearch {
public:
    PrimeSearch(std::size_t count, std::size_t bits, Progress &progress, const Backend &backend,
                unsigned threads)
        : m_bits(bits), m_progress(progress), m_backend(backend), m_threads(threads), m_vacancies(count)
    {
    }

    /// The work of one thread.
    void run()
    {
        CandidateSource source(m_bits);
        std::vector<Natural> batch(m_backend.batchSize(m_bits));
        while (hasVacancy()) {
            std::uint64_t drawn = 0;
            for (Natural &candidate : batch) {
                do {
                    candidate = source.next();
                    ++drawn;
                } while (m_backend.hasSmallFactor(candidate));
            }
            const std::vector<bignum::Choice> passed = m_backend.passFermat(batch);
            m_progress.advance(drawn);
            for (std::size_t i = 0; i < batch.size(); ++i) {
                if (passed[i].declassify()) // Every prime passes.
                    confirm(batch[i]);
            }
        }
    }

    std::vector<Natural> takePrimes() { return std::move(m_primes); }

private:
    bool hasVacancy()
    {
        const std::scoped_lock lock(m_mutex);
        return m_vacancies > 0;
    }

    /// A candidate that has come this far is all but certainly prime. It takes its place before its
    /// rounds, so that the other threads stop and leave it their cores; if it fails, this thread searches on.
    void confirm(const Natural &candidate)
    {
        std::unique_lock lock(m_mutex);
        if (m_vacancies == 0)
            return;
        const unsigned threads = --m_vacancies == 0 ? m_threads : 1;
        lock.unlock();
        const unsigned rounds = m_bits < 1536 ? 5 : 4; // FIPS 186-5, table B.1.
        const bool isPrime = passesMillerRabin(candidate, rounds, m_progress, m_backend, threads, 1);
        lock.lock();
        if (isPrime)
            m_primes.push_back(candidate);
        else
            ++m_vacancies;
    }

    std::size_t m_bits;
    Progress &m_progress;
    const Backend &m_backend;
    unsigned m_threads;
    std::mutex m_mutex;
    std::size_t m_vacancies;
    std::vector<Natural> m_primes;
};

} // namespace

std::vector<Natural> findPrimes(std::size_t count, std::size_t bits, Progress &progress,
                                const Backend &backend, unsigned threads)
{
    // One odd number in ln(2^bits) / 2 is prime.
    progress.addToTotal(
        static_cast<std::uint64_t>(static_cast<double>(count * bits) * std::numbers::ln2 / 2));
    threads = std::max(threads, 1U);
    PrimeSearch search(count, bits, progress, backend, threads);
    parallelFor(threads, threads, [&](std::size_t) { search.run(); });
    return search.takePrimes();
}

} // namespace coprime::rsa
