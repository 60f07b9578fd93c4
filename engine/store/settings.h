#pragma once

#include "bignum/choice.h"
#include "store/home.h"

#include <QString>

#include <optional>

namespace coprime::store {

/// Preferences. A value that is missing or unknown counts as its default.
struct Settings {
    bignum::BackendKind backend = bignum::BackendKind::Auto;
    // These are the window's alone.
    QString language{}; ///< Such as "de". Empty for the system's.
    int lockMinutes = 10;
    Path outputFolder{}; ///< Empty for beside each input.
    QByteArray geometry{};

    static constexpr int mostLockMinutes = 8 * 60;

    static Settings load(const Home &home);
    void save(const Home &home) const;
};

/// "auto", "gmp" or "native".
QString keywordFor(bignum::BackendKind kind);
std::optional<bignum::BackendKind> backendNamed(const QString &keyword);

} // namespace coprime::store
