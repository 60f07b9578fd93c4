#include "ui/keys/share_dialog.h"

#include "jobs/export_key.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/saving.h"
#include "ui/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>

namespace coprime::ui {
namespace {

struct SharedForm {
    jobs::ExportFormat format;
    const char *suffix;
    const char *audience;
};

constexpr std::array sharedForms{
    SharedForm{jobs::ExportFormat::Pem, ".rsapublic", QT_TRANSLATE_NOOP("Tr", "Someone who uses Coprime")},
    SharedForm{jobs::ExportFormat::Ssh, ".pub", QT_TRANSLATE_NOOP("Tr", "Someone who uses age (an SSH key)")},
    SharedForm{jobs::ExportFormat::Certificate, ".crt",
               QT_TRANSLATE_NOOP("Tr", "A mail program or GnuPG (a certificate)")}};

void copyKey(Workspace &workspace, Dialog *dialog, jobs::ExportFormat format)
{
    workspace.run(
        dialog, [format](jobs::Context &context) { return jobs::exportKey({format}, context); },
        [dialog](const Result<Bytes> &text) {
            if (dialog->notice()->showsFailureOf(text))
                return;
            QGuiApplication::clipboard()->setText(QString::fromUtf8(QByteArrayView(*text)));
            dialog->notice()->showMessage(Tone::Good, Tr::tr("Copied. Paste it into a mail or a chat."));
        });
}

} // namespace

void shareKey(Workspace &workspace, QWidget *parent)
{
    auto *dialog = new Dialog(parent, "shareDialog", Tr::tr("Share My Key"));
    QComboBox *forms = comboBox("format", Tr::tr("Who it is for"), {});
    for (const SharedForm &one : sharedForms)
        forms->addItem(Tr::tr(one.audience));
    dialog->body()->addWidget(
        label(Tr::tr("This is the public part of your key, which is safe to give to anyone. With "
                     "it they can encrypt files for you and check your signatures.")));
    dialog->body()->addLayout(form({{Tr::tr("&For:"), forms}}));
    dialog->addButton("copy", Tr::tr("Cop&y as Text"), [&workspace, dialog, forms] {
        copyKey(workspace, dialog, sharedForms.at(forms->currentIndex()).format);
    });
    dialog->addPrimary(Tr::tr("&Save as File…"), [&workspace, dialog, forms] {
        const SharedForm &chosen = sharedForms.at(forms->currentIndex());
        savePublicFile(
            workspace, dialog,
            {Tr::tr("Save Public Key"), fileNameFor(ownName(workspace), chosen.suffix),
             Tr::tr("Send it to anyone who wants to write to you.")},
            [format = chosen.format](const jobs::Destination &destination, jobs::Context &context) {
                jobs::exportKey({format, {}, destination}, context);
            });
    });
    dialog->closeButton()->setText(Tr::tr("Close"));
    dialog->open();
}

} // namespace coprime::ui
