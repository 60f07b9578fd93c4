#pragma once

#include "age/recipient.h"
#include "base/parallel.h"

namespace coprime::age {

struct WriteOptions {
    bool armor = false;
    unsigned threads = coreCount();
};

/// Writes all of `plain` as an age file, under a fresh file key.
void encrypt(std::span<const Recipient> recipients, Source &plain, Sink &output, WriteOptions options = {});

} // namespace coprime::age
