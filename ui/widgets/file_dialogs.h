// The desktop's file dialogs. Each calls back only if the user chose something.
#pragma once

#include "io/path.h"

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace coprime::ui {

using OnPath = std::function<void(const Path &)>;

void chooseFiles(QWidget *parent, const QString &title, const std::function<void(std::vector<Path>)> &chosen);
void chooseFile(QWidget *parent, const QString &title, const OnPath &chosen);
void chooseFolder(QWidget *parent, const QString &title, const Path &start, const OnPath &chosen);

enum class Overwriting {
    Agreed,   ///< The dialog asks, so a file that exists may be replaced.
    NotAsked, ///< The caller settles it.
};
/// `suggestion` is a whole path, or a name for the folder that was used last.
void chooseSavePath(QWidget *parent, const QString &title, const Path &suggestion, Overwriting overwriting,
                    const OnPath &chosen);

/// A person's or an authority's name as the name of a file.
Path fileNameFor(const QString &name, const char *suffix);

/// Opens the folder that holds it in the file manager.
void showInFolder(const Path &path);

} // namespace coprime::ui
