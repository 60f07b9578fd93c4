// Times the native arithmetic beside GMP, and each algorithm beside the one that it takes over from.
// Prints Markdown tables. Every figure is the fastest of many runs.

#include "bignum/choice.h"
#include "bignum/native/portable/portable_backend.h"

#include <cstdio>
#include <ctime>

namespace {

using namespace coprime::bignum;

Natural oddNumber(std::size_t bits)
{
    Natural x = Natural::random(bits);
    limbs::putBits(x.words(), 0, 1);
    limbs::putBits(x.words(), bits - 1, 1);
    return x;
}

struct Operands {
    explicit Operands(std::size_t bits)
        : a(oddNumber(bits - 1)), b(oddNumber(bits)), wide(oddNumber(2 * bits))
    {
    }

    Natural a;
    Natural b;
    Natural wide;
};

using Operation = void (*)(const Backend &, const Operands &);

void multiply(const Backend &backend, const Operands &x)
{
    backend.multiplyVarTime(x.a, x.b);
}

void square(const Backend &backend, const Operands &x)
{
    backend.multiplyVarTime(x.a, x.a);
}

void divide(const Backend &backend, const Operands &x)
{
    backend.divideVarTime(x.wide, x.b);
}

void findGcd(const Backend &backend, const Operands &x)
{
    backend.gcdVarTime(x.a, x.b);
}

void raiseToPublic(const Backend &backend, const Operands &x)
{
    backend.modularPowerVarTime(x.a, Natural(65537), x.b);
}

void raiseToSecret(const Backend &backend, const Operands &x)
{
    Natural value = x.a;
    backend.power(std::array{Power{&value, &x.b, backend.prepare(x.b).get()}});
}

/// Counts only while this thread runs, so other programs hardly disturb it.
double microsecondsUsed()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used); // NOLINT(cert-err33-c): this clock always exists.
    return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

/// In microseconds. The two take turns, so that a change of the processor's clock meets both.
std::array<double, 2> race(Operation operation, std::size_t bits, const Backend &one, const Backend &other)
{
    const Operands operands(bits);
    const int repeats = bits <= 4096 && operation != raiseToSecret ? 100 : 1;
    std::array fastest{1e12, 1e12};
    const double end = microsecondsUsed() + 40'000;
    for (int round = 0; round < 3 || microsecondsUsed() < end; ++round) {
        for (const std::size_t side : {0, 1}) {
            const double start = microsecondsUsed();
            for (int i = 0; i < repeats; ++i)
                operation(side == 0 ? one : other, operands);
            fastest[side] = std::min(fastest[side], (microsecondsUsed() - start) / repeats);
        }
    }
    return fastest;
}

void printBeside(const char *title, const Backend &native, std::initializer_list<Operation> operations,
                 std::initializer_list<std::size_t> lengths)
{
    std::printf("\nMicroseconds, %s / gmp\n\n| Bits | %s |\n| ---: |", std::string(native.kernel()).c_str(),
                title);
    for (std::size_t i = 0; i < operations.size(); ++i)
        std::printf(" ---: |");
    for (const std::size_t bits : lengths) {
        std::printf("\n| %zu |", bits);
        for (const Operation operation : operations) {
            const auto [ours, theirs] = race(operation, bits, native, backend(BackendKind::Gmp));
            const int decimals = theirs < 10 ? 2 : 0;
            std::printf(" %.*f / %.*f |", decimals, ours, decimals, theirs);
        }
    }
    std::printf("\n");
}

/// Runs one level of the later algorithm against none, at lengths round the threshold.
void printCrossover(const char *title, Operation operation, std::size_t Thresholds::*threshold)
{
    const std::size_t usual = Thresholds().*threshold;
    std::printf("| %s | %zu |", title, usual);
    for (const std::size_t quarters : {1, 2, 3, 4, 6, 8, 16}) {
        const std::size_t size = usual * quarters / 4;
        Thresholds later;
        Thresholds earlier;
        later.*threshold = size;
        earlier.*threshold = size + 2;
        const auto [with, without] =
            race(operation, size * wordBits, PortableBackend<Word>(later), PortableBackend<Word>(earlier));
        std::printf(" %.2f |", without / with);
    }
    std::printf("\n");
}

} // namespace

int main()
{
    std::printf("Speed of the later algorithm over the earlier, at multiples of the threshold\n\n"
                "| Takeover | Limbs | 1/4 | 1/2 | 3/4 | 1 | 1.5 | 2 | 4 |\n"
                "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n");
    printCrossover("Karatsuba from Comba", multiply, &Thresholds::karatsuba);
    printCrossover("The same for squares", square, &Thresholds::karatsubaSquare);
    printCrossover("Toom-3 from Karatsuba", multiply, &Thresholds::toom);
    printCrossover("Barrett from long division", divide, &Thresholds::barrett);

    const PortableBackend<Word> portable;
    printBeside("Multiply | Square | Divide | Gcd | Power 65537", portable,
                {multiply, square, divide, findGcd, raiseToPublic},
                {512, 1024, 2048, 4096, 16384, 65536, 262144, 1048576});
    printBeside("Secret power", portable, {raiseToSecret}, {512, 1024, 1536, 2048, 4096, 8192});
    if (const Backend &fastest = backend(BackendKind::Native); fastest.kernel() != portable.kernel())
        printBeside("Secret power", fastest, {raiseToSecret}, {512, 1024, 1536, 2048, 4096, 8192});
}
