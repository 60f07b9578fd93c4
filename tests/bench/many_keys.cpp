// many-keys COUNT: writes authority.pem and team.pem with COUNT members into the working folder, and prints
// the seconds that the shared-factor check of their keys takes: ours on all cores and on one, and a plain
// one.

#include "base/parallel.h"
#include "io/output_file.h"
#include "pki/issue.h"
#include "pki/key_file.h"
#include "rsa/generate.h"
#include "rsa/shared_factors.h"

#include <gmpxx.h>

#include <chrono>
#include <iostream>

namespace {

using namespace coprime;
using Numbers = std::vector<mpz_class>;

/// Of 2048 bits and without a common factor. Each has 32 primes, because real keys would take minutes to
/// find.
Numbers makeModuli(std::size_t count)
{
    Numbers moduli(count, 1);
    parallelFor(count, coreCount(), [&](std::size_t index) {
        mpz_class prime = (mpz_class(1) << 64) - (mpz_class(index + 1) << 20) + 1;
        for (int factor = 0; factor < 32; ++factor) {
            do
                prime += 2;
            while (mpz_probab_prime_p(prime.get_mpz_t(), 1) == 0);
            moduli[index] *= prime;
        }
    });
    return moduli;
}

/// The textbook form: the product tree, then the product modulo each square on the way down.
std::size_t countSharingPlainly(const Numbers &moduli)
{
    std::vector<Numbers> tree{moduli};
    while (tree.back().size() > 1) {
        Numbers level((tree.back().size() + 1) / 2, 1);
        for (std::size_t i = 0; i < tree.back().size(); ++i)
            level[i / 2] *= tree.back()[i];
        tree.push_back(std::move(level));
    }
    for (std::size_t depth = tree.size() - 1; depth-- > 0;) {
        for (std::size_t i = 0; i < tree[depth].size(); ++i)
            tree[depth][i] = tree[depth + 1][i / 2] % (tree[depth][i] * tree[depth][i]);
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < moduli.size(); ++i)
        count += gcd(tree[0][i] / moduli[i], moduli[i]) != 1;
    return count;
}

void writeTeam(const std::vector<rsa::Natural> &moduli)
{
    Progress progress;
    const rsa::PrivateKey key = rsa::generateKey(2048, progress);
    const pki::Validity validity = pki::Validity::forDays(365);
    const pki::Credentials authority{key, {pki::selfSignAuthority(key, "Office", validity)}};
    pki::Certificates members(moduli.size(), authority.certificates.front());
    parallelFor(moduli.size(), coreCount(), [&](std::size_t index) {
        const pki::Identity identity{QString("Member %1").arg(index),
                                     QString("member%1@example.org").arg(index)};
        members[index] = pki::certify(
            authority, {identity, pki::PublicKey({moduli[index], rsa::Natural(65537)})}, validity);
    });
    writeFile("authority.pem", pki::toPem(authority.certificates));
    writeFile("team.pem", pki::toPem(members));
}

void printSeconds(const std::function<std::size_t()> &countSharing)
{
    const auto start = std::chrono::steady_clock::now();
    if (countSharing() != 0)
        throw Error(ErrorCode::Internal, "A shared factor was found where there is none.");
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n';
}

} // namespace

int main(int argc, char **argv)
try {
    const Numbers numbers = makeModuli(argc > 1 ? std::stoul(argv[1]) : 10'000);
    std::vector<rsa::Natural> moduli;
    for (const mpz_class &n : numbers)
        moduli.emplace_back(std::span(reinterpret_cast<const bignum::Word *>(mpz_limbs_read(n.get_mpz_t())),
                                      mpz_size(n.get_mpz_t())));
    writeTeam(moduli);
    Progress progress;
    for (const unsigned threads : {coreCount(), 1U})
        printSeconds([&] {
            return rsa::findSharedFactors(moduli, progress, bignum::backend(bignum::BackendKind::Gmp),
                                          threads)
                .size();
        });
    printSeconds([&] { return countSharingPlainly(numbers); });
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
