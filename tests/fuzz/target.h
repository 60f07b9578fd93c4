#pragma once

#include "base/bytes.h"
#include "base/error.h"

#include <map>
#include <stdexcept>

namespace coprime::fuzz {

/// Gives any bytes to a parser, and returns whether it accepted them. Whatever it throws is a finding.
using Target = bool (*)(ByteView input);

/// By the name of the folder that `make-seeds` fills for each.
std::map<std::string, Target> &targets();

/// False if the work refuses its input in the user's words, which is the only right way to fail.
template <typename Work>
bool accepts(Work work)
{
    try {
        work();
        return true;
    } catch (const Error &error) {
        if (error.code() == ErrorCode::Internal || error.problem().empty())
            throw;
        return false;
    }
}

inline void require(bool holds, const char *property)
{
    if (!holds)
        throw std::logic_error(property);
}

} // namespace coprime::fuzz

#define FUZZ_TARGET(name, function) const bool function##IsListed = targets().emplace(name, function).second;
