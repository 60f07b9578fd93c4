#include "store/settings.h"

#include "io/message.h"

#include <QSettings>

namespace coprime::store {

using bignum::BackendKind;

Settings Settings::load(const Home &home)
{
    Settings settings;
    if (!isPresent(home.settingsFile))
        return settings;
    const QSettings file(toQString(home.settingsFile), QSettings::IniFormat);
    if (const auto backend = backendNamed(file.value("backend").toString());
        backend && bignum::isBuiltIn(*backend))
        settings.backend = *backend;
    settings.language = file.value("window/language").toString();
    if (const int minutes = file.value("window/lockMinutes").toInt();
        minutes >= 1 && minutes <= mostLockMinutes)
        settings.lockMinutes = minutes;
    settings.outputFolder = toPath(file.value("window/outputFolder").toString());
    settings.geometry = file.value("window/geometry").toByteArray();
    return settings;
}

void Settings::save(const Home &home) const
{
    QSettings file(toQString(home.settingsFile), QSettings::IniFormat);
    file.setValue("backend", keywordFor(backend));
    file.setValue("window/language", language);
    file.setValue("window/lockMinutes", lockMinutes);
    file.setValue("window/outputFolder", toQString(outputFolder));
    file.setValue("window/geometry", geometry);
    file.sync();
    if (file.status() != QSettings::NoError)
        fail(ErrorCode::Io, Tr::tr("The settings could not be saved in %1.").arg(inQuotes(home.settingsFile)),
             Tr::tr("Check that the file is writable and that the disk has room."));
}

QString keywordFor(BackendKind kind)
{
    if (kind == BackendKind::Auto)
        return "auto";
    return kind == BackendKind::Gmp ? "gmp" : "native";
}

std::optional<BackendKind> backendNamed(const QString &keyword)
{
    for (const BackendKind kind : {BackendKind::Auto, BackendKind::Gmp, BackendKind::Native}) {
        if (keywordFor(kind) == keyword)
            return kind;
    }
    return std::nullopt;
}

} // namespace coprime::store
