#pragma once

#include "base/error.h"
#include "base/translate.h"

#include <functional>
#include <new>
#include <type_traits>
#include <variant>

namespace coprime {

/// The value of work that has nothing to report but its success.
struct Done {};

/// A value, or the Error that prevented it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    const Error &error() const { return std::get<Error>(m_outcome); }
    bool failedWith(ErrorCode code) const { return !*this && error().code() == code; }

    /// The value. Throws the error if there is none.
    const T &operator*() const
    {
        if (!*this)
            throw Error(error());
        return std::get<T>(m_outcome);
    }
    T &operator*() { return const_cast<T &>(*std::as_const(*this)); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }

private:
    std::variant<T, Error> m_outcome;
};

template <typename Work>
using ResultOf =
    Result<std::conditional_t<std::is_void_v<std::invoke_result_t<Work>>, Done, std::invoke_result_t<Work>>>;

/// Runs `work`, and returns its value or whatever it threw.
template <typename Work>
ResultOf<Work> attempt(Work &&work)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            std::invoke(std::forward<Work>(work));
            return Done{};
        } else {
            return std::invoke(std::forward<Work>(work));
        }
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        return Error(ErrorCode::Internal, translate("Tr", "There is not enough memory."),
                     translate("Tr", "Close other programs and try again."));
    } catch (const std::exception &exception) {
        return Error(ErrorCode::Internal, exception.what());
    }
}

} // namespace coprime
