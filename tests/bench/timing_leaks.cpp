// Looks for timing leaks on the real processor, by the method of dudect (Reparaz, Balasch and Verbauwhede,
// "Dude, is my code constant time?", 2017): inputs of two classes run in random order, and Welch's t-test
// compares their times. Usage: timing-leaks [KERNEL [SECONDS-FOR-EACH-CASE]]

#include "base/random.h"
#include "bignum/divisors.h"
#include "rsa/block.h"
#include "rsa/generate.h"
#include "rsa/oaep.h"
#include "rsa/pkcs1.h"

#include <chrono>
#include <cmath>
#include <cstdio>

namespace {

using namespace coprime;
using rsa::Natural;
using Clock = std::chrono::steady_clock;

constexpr double tLimit = 4.5;
constexpr unsigned keyBits = 2048;
constexpr unsigned primeBits = keyBits / 2;

struct Case {
    const char *name;
    std::function<Natural(bool isSpecial)> input;
    std::function<void(const Natural &)> operation;
    bool mustLeak = false;
};

struct Sample {
    bool isSpecial;
    double time;
};

/// A round's inputs are all made first, so that making them leaves no trace in the times.
void sampleRound(const Case &test, std::vector<Sample> &samples)
{
    const SecretBytes coins = randomBytes(256);
    std::vector<Natural> inputs(coins.size());
    std::ranges::transform(coins, inputs.begin(), [&](std::uint8_t coin) { return test.input(coin & 1U); });
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Clock::time_point start = Clock::now();
        test.operation(inputs[i]);
        const std::chrono::duration<double> taken = Clock::now() - start;
        samples.push_back({(coins[i] & 1U) != 0, taken.count()});
    }
}

double welchT(std::span<const Sample> samples)
{
    std::array<double, 2> count{};
    std::array<double, 2> mean{};
    std::array<double, 2> squares{};
    for (const auto &[side, time] : samples) {
        const double step = time - mean[side];
        mean[side] += step / ++count[side];
        squares[side] += step * (time - mean[side]);
    }
    const auto meanVariance = [&](std::size_t side) {
        return squares[side] / (count[side] - 1) / count[side];
    };
    return (mean[0] - mean[1]) / std::sqrt(meanVariance(0) + meanVariance(1));
}

/// Interruptions give the times a long tail that would drown a leak, so the fastest shares are tested too.
double greatestT(std::vector<Sample> samples)
{
    std::ranges::sort(samples, {}, &Sample::time);
    double greatest = 0;
    for (const std::size_t percent : {25, 50, 75, 90, 99, 100})
        greatest =
            std::max(greatest, std::abs(welchT(std::span(samples).first(samples.size() * percent / 100))));
    return greatest;
}

/// The special class is the number itself, and the other a random one of so many bits.
auto fixedOrRandom(const Natural &fixed, std::size_t bits)
{
    return [=](bool isSpecial) {
        const Natural random = Natural::random(bits);
        return select(bignum::Choice::ofBit(isSpecial), fixed, random).resized(random.size());
    };
}

std::vector<Case> arithmeticCases(const rsa::PrivateKey &key)
{
    const bignum::Backend &kernel = key.publicKey().backend();
    const rsa::PrivateNumbers &numbers = key.numbers();
    const std::shared_ptr<const bignum::Modulus> p = kernel.prepare(numbers.p);
    const auto raise = [p, &kernel](auto method, Natural base, const Natural &exponent) {
        Natural other = base;
        (kernel.*
         method)(std::to_array<bignum::Power>({{&base, &exponent, p.get()}, {&other, &exponent, p.get()}}));
    };
    const auto secretly = &bignum::Backend::power;
    const Natural one(1);
    return {
        {"private operation, input 1 or random", fixedOrRandom(one, keyBits - 1),
         [&](const Natural &x) { key.apply(x, 1); }},
        {"power, exponent 1 or random", fixedOrRandom(one, primeBits),
         [=, &numbers](const Natural &x) { raise(secretly, numbers.qInv, x); }},
        {"power, base 0 or random", fixedOrRandom(Natural(), primeBits - 1),
         [=, &numbers](const Natural &x) { raise(secretly, x, numbers.dP); }},
        {"inverse, of 1 or random", fixedOrRandom(one, primeBits - 1),
         [&](const Natural &x) { bignum::inverse(x, numbers.p); }},
        {"control: sliding windows, exponent fixed or random", fixedOrRandom(numbers.dP >> 16, primeBits),
         [=, &numbers](const Natural &x) { raise(&bignum::Backend::powerVarTime, numbers.qInv, x); }, true},
    };
}

std::vector<Case> paddingCases(const rsa::PrivateKey &key)
{
    const rsa::PublicKey &publicKey = key.publicKey();
    const auto leadingZeroOrNot = [&](bool isSpecial) {
        return publicKey.apply(Natural::random(isSpecial ? keyBits - 8 : keyBits - 1));
    };
    const auto paddedOrNot = [&](bool isSpecial) {
        return isSpecial ? Natural::fromBytes(rsa::encryptPkcs1(publicKey, randomBytes(32)))
                         : publicKey.apply(Natural::random(keyBits - 1));
    };
    return {
        {"OAEP, bad padding with a leading zero or without", leadingZeroOrNot,
         [&](const Natural &x) { rsa::decryptOaep(key, x.toBytes(keyBits / 8), {}); }},
        {"PKCS #1 v1.5, good padding or bad", paddedOrNot,
         [&](const Natural &x) { rsa::decryptPkcs1(key, x.toBytes(keyBits / 8)); }},
    };
}

bool passes(const Case &test, std::chrono::duration<double> length)
{
    std::vector<Sample> samples;
    for (const auto end = Clock::now() + length; samples.empty() || Clock::now() < end;)
        sampleRound(test, samples);
    const double t = greatestT(samples);
    const bool passed = (t >= tLimit) == test.mustLeak;
    std::printf("%-52s %8zu runs  |t| = %6.2f  %s\n", test.name, samples.size(), t, passed ? "ok" : "FAILED");
    return passed;
}

} // namespace

int main(int argc, char **argv)
{
    const bignum::Backend *const kernel = argc > 1 ? bignum::kernelNamed(argv[1]) : &bignum::chosenBackend();
    const std::chrono::duration<double> length(argc > 2 ? std::strtod(argv[2], nullptr) : 10);
    if (!kernel || length.count() <= 0 || argc > 3) {
        std::puts("Usage: timing-leaks [KERNEL [SECONDS-FOR-EACH-CASE]], with a kernel that runs here");
        return 2;
    }
    std::printf("Kernel %s, RSA-%u\n", std::string(kernel->kernel()).c_str(), keyBits);
    Progress progress;
    const rsa::PrivateKey key = rsa::generateKey(keyBits, progress, *kernel);
    bool passed = true;
    for (const std::vector<Case> &cases : {paddingCases(key), arithmeticCases(key)}) {
        for (const Case &test : cases)
            passed &= passes(test, length);
    }
    return passed ? 0 : 1;
}
