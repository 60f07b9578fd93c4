// Works on secrets that are marked undefined, so that Valgrind reports every branch and address that
// depends on one. Usage: secrets-probe KERNEL TASK, with a key's n, e, d, p and q in hex on standard
// input. Exits with 0 if the task's results were right.

#include "bignum/text.h"
#include "kernels/tested.h"
#include "rsa/block.h"
#include "rsa/generate.h"
#include "rsa/oaep.h"
#include "rsa/pkcs1.h"
#include "rsa/primality.h"
#include "rsa/pss.h"

#include <cstring>
#include <iostream>
#include <map>
#include <utility>

#include <sys/syscall.h>
#include <unistd.h>

namespace {

using namespace coprime;
using rsa::Natural;

/// What the next long run of random bytes ends in.
std::vector<bignum::Word> planted;

Natural readNumber()
{
    std::string hex;
    std::cin >> hex;
    return bignum::parseHexVarTime(hex).value();
}

rsa::PrivateKey loadedKey(const bignum::Backend &kernel)
{
    const std::array numbers{readNumber(), readNumber(), readNumber(), readNumber(), readNumber()};
    const auto &[n, e, d, p, q] = numbers;
    for (const Natural *secret : {&d, &p, &q})
        poison(secret->words());
    return rsa::PrivateKey(rsa::completeNumbers(n, e, d, p, q), kernel);
}

bool isRevealedAs(SecretBytes secret, ByteView expected)
{
    declassify(std::span(secret));
    return std::ranges::equal(secret, expected);
}

bool privateOperations(const bignum::Backend &kernel)
{
    const rsa::PrivateKey key = loadedKey(kernel);
    const Bytes digest(32, 1);
    const std::vector inputs(bignum::divideUp(kernel.batchSize(1024), 2), Natural(2));
    return rsa::verifyPss(key.publicKey(), digest, rsa::signPss(key, digest, {}), {}) &&
           key.applyToAll(inputs).back() == key.apply(inputs[0], 1);
}

bool unpadding(const bignum::Backend &kernel)
{
    const rsa::PrivateKey key = loadedKey(kernel);
    const Bytes message(16, 1);
    const Bytes oaep = rsa::encryptOaep(key.publicKey(), message, {});
    const Bytes pkcs1 = rsa::encryptPkcs1(key.publicKey(), message);
    return isRevealedAs(rsa::decryptOaep(key, oaep, {}).value(), message) &&
           !rsa::decryptOaep(key, pkcs1, {}) && isRevealedAs(rsa::decryptPkcs1(key, pkcs1), message) &&
           !isRevealedAs(rsa::decryptPkcs1(key, oaep), message);
}

/// Natural::random() marks every candidate. A whole search takes minutes under Valgrind, so the given key's
/// primes follow the first few random candidates.
bool keyGeneration(const bignum::Backend &kernel)
{
    const std::array numbers{readNumber(), readNumber(), readNumber(), readNumber(), readNumber()};
    for (const Natural &prime : std::span(numbers).last(2))
        std::ranges::copy(prime.words(), std::back_inserter(planted));
    Progress progress;
    const rsa::PrivateKey key = rsa::generateKey(2048, progress, kernel, 1);
    return planted.empty() && rsa::passesMillerRabin(key.numbers().p, 1, progress, kernel);
}

/// Sliding windows over a secret exponent.
bool leakyBranch(const bignum::Backend &kernel)
{
    const rsa::PrivateKey key = loadedKey(kernel);
    const Natural exponent = key.numbers().dP.resized(1);
    Natural value(1);
    kernel.powerVarTime(std::array{bignum::Power{&value, &exponent, kernel.prepare(key.numbers().p).get()}});
    return value == Natural(1);
}

/// A table read at a random number, as a prime candidate is.
bool leakyAddress(const bignum::Backend &)
{
    const Bytes table(256, 1);
    return barrier(*(table.data() + Natural::random(8).word(0))) == 1;
}

} // namespace

/// Takes the place of the C library's.
extern "C" ssize_t getrandom(void *buffer, std::size_t length, unsigned flags)
{
    const ssize_t count = syscall(SYS_getrandom, buffer, length, flags);
    const std::size_t size = std::span(planted).size_bytes();
    if (size != 0 && std::cmp_greater(count, size)) {
        std::memcpy(static_cast<char *>(buffer) + count - size, planted.data(), size);
        planted.clear();
    }
    return count;
}

int main(int argc, char **argv)
{
    const std::map<std::string_view, bool (*)(const bignum::Backend &)> tasks{
        {"private", privateOperations},
        {"unpadding", unpadding},
        {"keygen", keyGeneration},
        {"leaky-branch", leakyBranch},
        {"leaky-address", leakyAddress}};
    const bignum::Backend *const kernel = argc == 3 ? test::testedKernel(argv[1]) : nullptr;
    if (!kernel || !tasks.contains(argv[2]))
        return 2;
    bignum::chooseBackend(*kernel);
    trackSecrets();
    return tasks.at(argv[2])(*kernel) ? 0 : 1;
}
