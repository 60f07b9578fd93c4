#include "ui/help/about.h"

#include "bignum/choice.h"
#include "ui/widgets/dialog.h"

namespace coprime::ui {

void showAbout(QWidget *parent)
{
    const bignum::Backend &backend = bignum::chosenBackend();
    const QString arithmetic =
        Tr::tr("Arithmetic: the backend %1, with the kernel %2.")
            .arg(QString::fromUtf8(backend.name()), QString::fromUtf8(backend.kernel()));
    auto *dialog = new Dialog(parent, "aboutDialog", Tr::tr("About Coprime"));
    dialog->body()->addLayout(row(
        {column({picture(icon("coprime"), 64), stretch}),
         {column(
              {heading(Tr::tr("Coprime %1").arg(QCoreApplication::applicationVersion()), "", 1.3),
               label(Tr::tr(
                   "What Coprime writes also opens with age, OpenSSL and GnuPG, so the people that you "
                   "write to do not need it.")),
               mutedLabel(arithmetic, "arithmetic"),
               mutedLabel(Tr::tr(
                   "Free software under the MIT licence. Languages other than English are machine-translated."))}),
          1}},
        largeGap));
    dialog->open();
}

} // namespace coprime::ui
