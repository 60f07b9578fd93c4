// The system's keychain. QtKeychain is in a module of its own, app/keychain, which is loaded on first use.
#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace coprime::ui {

struct KeychainCall {
    enum class Kind { Read, Write, Erase };

    Kind kind;
    QString entry;
    QObject *owner;
    /// Gets nothing if it failed or there is no keychain, and is not called once the owner is gone.
    std::function<void(const std::optional<QString> &password)> done;
    QString password{};
};

void callKeychain(const KeychainCall &call);

} // namespace coprime::ui

/// The module's one function.
extern "C" Q_DECL_EXPORT void coprimeCallKeychain(const coprime::ui::KeychainCall &call);
