#include "rsa/shared_factors.h"

#include <algorithm>
#include <bit>
#include <map>

namespace coprime::rsa {
namespace {

using Level = std::vector<Natural>;

/// With P the product of all moduli, S = sum of P / n is P / n modulo each n, since n divides every other
/// term. Reducing S down the product tree needs no squares, so its numbers are half as long as in the
/// usual reduction of P modulo n^2.
class BatchGcd {
public:
    BatchGcd(Progress &progress, const Backend &backend, unsigned threads)
        : m_progress(progress), m_backend(backend), m_threads(threads)
    {
    }

    /// For each of two or more numbers, its gcd with the product of the others.
    Level run(Level leaves)
    {
        m_levelWork = leaves.size();
        m_progress.addToTotal((2 * std::bit_width(leaves.size() - 1) + 1) * m_levelWork);
        Level values(leaves.size(), Natural(1));
        m_tree.push_back(std::move(leaves));
        while (values.size() > 1)
            values = climb(values);
        for (; m_tree.size() > 1; m_tree.pop_back())
            values = descend(values, m_tree[m_tree.size() - 2]);
        forEach(values.size(),
                [&](std::size_t i) { values[i] = m_backend.gcdVarTime(values[i], m_tree.front()[i]); });
        return values;
    }

private:
    /// Each call counts as one level's work.
    void forEach(std::size_t count, const std::function<void(std::size_t)> &work)
    {
        parallelFor(count, m_threads, [&](std::size_t i) {
            work(i);
            m_progress.advance((i + 1) * m_levelWork / count - i * m_levelWork / count);
        });
    }

    Natural product(const Natural &a, const Natural &b) const
    {
        Natural result = m_backend.multiplyVarTime(a, b);
        result.resize(bignum::divideUp(result.bitLengthVarTime(), bignum::wordBits));
        return result;
    }

    /// Adds a level of products to the tree, and returns that level's sums. P itself is never needed.
    Level climb(Level &sums)
    {
        const Level &below = m_tree.back();
        const std::size_t pairs = below.size() / 2;
        Level products(below.size() - pairs);
        Level upper(products.size());
        const std::size_t productCount = products.size() > 1 ? pairs : 0;
        forEach(2 * pairs + productCount, [&](std::size_t i) {
            if (i >= productCount)
                sums[i - productCount] = product(sums[i - productCount], below[(i - productCount) ^ 1U]);
            else
                products[i] = product(below[2 * i], below[2 * i + 1]);
        });
        for (std::size_t i = 0; i < pairs; ++i)
            upper[i] = sums[2 * i] + sums[2 * i + 1];
        if (below.size() % 2 != 0) {
            products.back() = below.back();
            upper.back() = std::move(sums.back());
        }
        m_tree.push_back(std::move(products));
        return upper;
    }

    Level descend(const Level &above, const Level &divisors)
    {
        Level remainders(divisors.size());
        forEach(divisors.size(), [&](std::size_t i) {
            remainders[i] = m_backend.divideVarTime(above[i / 2], divisors[i]).remainder;
        });
        return remainders;
    }

    Progress &m_progress;
    const Backend &m_backend;
    unsigned m_threads;
    std::uint64_t m_levelWork = 0;
    std::vector<Level> m_tree;
};

/// The places of equal numbers, leaving out those that are 1.
std::map<SecretBytes, std::vector<std::size_t>> placesByValue(std::span<const Natural> numbers)
{
    std::map<SecretBytes, std::vector<std::size_t>> places;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i].bitLengthVarTime() > 1)
            places[numbers[i].toBytesVarTime()].push_back(i);
    }
    return places;
}

std::optional<std::size_t> anotherAmong(const std::vector<std::size_t> &places, std::size_t place)
{
    return places.size() < 2 ? std::nullopt : std::optional(places[places[0] == place ? 1 : 0]);
}

/// For moduli that all differ.
std::vector<Sharing> findSharingAmong(const Level &moduli, Progress &progress, const Backend &backend,
                                      unsigned threads)
{
    const Level divisors = moduli.size() > 1 ? BatchGcd(progress, backend, threads).run(moduli) : Level();
    std::vector<Sharing> found;
    for (const auto &[divisor, places] : placesByValue(divisors)) {
        for (const std::size_t place : places)
            found.push_back({place, anotherAmong(places, place)});
    }
    for (Sharing &sharing : found) {
        const Natural &n = moduli[sharing.index];
        if (divisors[sharing.index] != n)
            continue;
        progress.throwIfCancelled();
        const std::size_t bits = n.bitLengthVarTime();
        const auto multiple = std::ranges::find_if(found, [&](const Sharing &other) {
            const Natural &m = moduli[other.index];
            return m.bitLengthVarTime() > bits && backend.divideVarTime(m, n).remainder == Natural(0);
        });
        if (multiple != found.end())
            sharing = {sharing.index, multiple->index, false};
    }
    return found;
}

} // namespace

std::vector<Sharing> findSharedFactors(std::span<const Natural> moduli, Progress &progress,
                                       const Backend &backend, unsigned threads)
{
    Level distinct;
    distinct.reserve(moduli.size());
    std::vector<std::vector<std::size_t>> placesOf;
    std::map<std::size_t, Sharing> found;
    for (auto &[modulus, places] : placesByValue(moduli)) {
        for (const std::size_t place : places) {
            if (places.size() > 1)
                found[place] = {place, anotherAmong(places, place), false};
        }
        distinct.push_back(moduli[places.front()]);
        placesOf.push_back(std::move(places));
    }
    for (const Sharing &sharing : findSharingAmong(distinct, progress, backend, threads)) {
        for (const std::size_t place : placesOf[sharing.index]) {
            found[place] = {place, std::nullopt, sharing.isFactored};
            if (sharing.partner)
                found[place].partner = placesOf[*sharing.partner].front();
        }
    }
    std::vector<Sharing> ordered(found.size());
    std::ranges::transform(found, ordered.begin(), [](const auto &entry) { return entry.second; });
    return ordered;
}

} // namespace coprime::rsa
