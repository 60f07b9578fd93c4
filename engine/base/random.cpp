#include "base/random.h"

#include "base/error.h"

#include <cerrno>

#include <sys/random.h>

namespace coprime {

void fillRandom(MutableBytes bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = getrandom(bytes.data(), bytes.size(), 0);
        if (count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throw Error(ErrorCode::Internal, "The operating system gave no random numbers.");
    }
}

SecretBytes randomBytes(std::size_t count)
{
    SecretBytes bytes(count);
    fillRandom(bytes);
    return bytes;
}

} // namespace coprime
