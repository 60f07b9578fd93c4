#pragma once

#include <exception>
#include <string>
#include <utility>

namespace coprime {

enum class ErrorCode {
    Cancelled,
    Usage,           ///< The request makes no sense, or lacks something that could not be asked for.
    NotFound,        ///< No such file, contact or key.
    Io,              ///< The system failed to read or write.
    DiskFull,        ///< No space, or the quota is used up.
    OutputExists,    ///< The destination exists and replacing it was not asked for.
    Refused,         ///< Possible, but against a safety rule.
    WrongFormat,     ///< Not the kind of input that was expected.
    Damaged,         ///< The expected kind of input, but altered or cut off.
    Altered,         ///< Signed content that does not match its signature.
    OverLimit,       ///< Past a documented limit.
    WrongPassphrase, ///< Also a wrong password of a file.
    NoMatchingKey,   ///< Encrypted for someone else.
    BadKey,          ///< A key that is invalid or too weak for the purpose.
    Internal,        ///< A library or a self-check failed.
};

/// A failure in the user's words. The engine throws it; a job hands it on as a Result.
class Error : public std::exception {
public:
    Error(ErrorCode code, std::string problem, std::string hint = {})
        : m_code(code), m_problem(std::move(problem)), m_hint(std::move(hint))
    {
    }

    ErrorCode code() const { return m_code; }
    /// What happened, as a sentence in UTF-8.
    const std::string &problem() const { return m_problem; }
    /// What to try next. May be empty.
    const std::string &hint() const { return m_hint; }

    const char *what() const noexcept override { return m_problem.c_str(); }

private:
    ErrorCode m_code;
    std::string m_problem;
    std::string m_hint;
};

} // namespace coprime
