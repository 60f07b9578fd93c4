#include "ui/widgets/file_dialogs.h"

#include "io/message.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace coprime::ui {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setSupportedSchemes({"file"});
    return dialog;
}

void openForOnePath(QFileDialog *dialog, const OnPath &chosen)
{
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), [dialog, chosen] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty())
            chosen(toPath(paths.front()));
    });
    dialog->open();
}

} // namespace

void chooseFiles(QWidget *parent, const QString &title, const std::function<void(std::vector<Path>)> &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen] {
        std::vector<Path> paths;
        for (const QString &path : dialog->selectedFiles())
            paths.push_back(toPath(path));
        chosen(std::move(paths));
    });
    dialog->open();
}

void chooseFile(QWidget *parent, const QString &title, const OnPath &chosen)
{
    openForOnePath(fileDialog(parent, title, QFileDialog::ExistingFile), chosen);
}

void chooseFolder(QWidget *parent, const QString &title, const Path &start, const OnPath &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    if (!start.empty())
        dialog->setDirectory(toQString(start));
    openForOnePath(dialog, chosen);
}

void chooseSavePath(QWidget *parent, const QString &title, const Path &suggestion, Overwriting overwriting,
                    const OnPath &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, overwriting == Overwriting::NotAsked);
    if (suggestion.has_parent_path())
        dialog->setDirectory(toQString(suggestion.parent_path()));
    dialog->selectFile(toQString(suggestion.filename()));
    openForOnePath(dialog, chosen);
}

Path fileNameFor(const QString &name, const char *suffix)
{
    constexpr qsizetype longest = 60;
    return toPath(visible(name).replace('/', '-').left(longest) + suffix);
}

void showInFolder(const Path &path)
{
    const QByteArray folder = QByteArray::fromStdString(path.parent_path().native());
    QDesktopServices::openUrl(QUrl::fromEncoded("file://" + folder.toPercentEncoding("/")));
}

} // namespace coprime::ui
