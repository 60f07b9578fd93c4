// For each "n e d p q x" in hex on standard input, prints x^d and x^e modulo n in hex, and the bytes of stack
// that the private operation took.

#include "bignum/text.h"
#include "rsa/private_key.h"

#include <iostream>

#include <pthread.h>

namespace {

using namespace coprime;
using rsa::Natural;

struct Task {
    rsa::PrivateKey key;
    Natural value;
};

} // namespace

/// The test counts the instructions between two calls in QEMU's trace.
extern "C" [[gnu::noinline]] void traceMark()
{
    static volatile bool isReached = false;
    isReached = !isReached;
}

namespace {

void *operate(void *argument)
{
    Task &task = *static_cast<Task *>(argument);
    traceMark();
    task.value = task.key.apply(task.value, 1);
    traceMark();
    return nullptr;
}

/// Runs the task on a painted stack, and returns how much of the paint is gone.
std::size_t stackUsedBy(Task &task)
{
    constexpr std::uint8_t paint = 0xA5;
    Bytes stack(std::size_t{256} * 1024, paint);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_t thread{};
    if (pthread_attr_setstack(&attributes, stack.data(), stack.size()) != 0 ||
        pthread_create(&thread, &attributes, operate, &task) != 0)
        std::abort();
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    return static_cast<std::size_t>(stack.end() -
                                    std::ranges::find_if(stack, [](auto byte) { return byte != paint; }));
}

} // namespace

int main()
{
    std::vector<Natural> numbers;
    for (std::string hex; std::cin >> hex;) {
        numbers.push_back(bignum::parseHexVarTime(hex).value());
        if (numbers.size() < 6)
            continue;
        const rsa::PrivateKey key(
            rsa::completeNumbers(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
        Task task{key, numbers[5].resized(key.publicKey().modulus().size())};
        const Natural publicPower = key.publicKey().apply(task.value);
        const std::size_t stack = stackUsedBy(task);
        std::cout << bignum::toHexVarTime(task.value) << ' ' << bignum::toHexVarTime(publicPower) << ' '
                  << stack << '\n';
        numbers.clear();
    }
}
