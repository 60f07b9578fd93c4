#pragma once

#include <memory>

namespace coprime {

template <auto Free>
struct FreeWith {
    template <typename T>
    void operator()(T *handle) const
    {
        Free(handle);
    }
};

/// Owns an object of a C library: `Handle<BIO, BIO_free>`.
template <typename T, auto Free>
using Handle = std::unique_ptr<T, FreeWith<Free>>;

} // namespace coprime
