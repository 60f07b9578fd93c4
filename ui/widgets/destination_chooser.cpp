#include "ui/widgets/destination_chooser.h"

#include "ui/widgets/file_dialogs.h"

namespace coprime::ui {

DestinationChooser::DestinationChooser()
    : m_text(label({}, "destination")),
      m_reset(button("resetDestination", Tr::tr("Beside the Originals"), [this] { setFolder({}); }))
{
    m_text->setWordWrap(false);
    QPushButton *change = button("changeDestination", Tr::tr("&Change…"), [this] {
        chooseFolder(this, Tr::tr("Save In"), m_folder, [this](const Path &folder) { setFolder(folder); });
    });
    change->setAccessibleName(Tr::tr("Change where files are saved"));
    setLayout(row({picture(icon("folder"), 18), m_text, 4, change, m_reset}));
    setFolder({});
}

void DestinationChooser::setFolder(const Path &folder)
{
    m_folder = folder;
    const QString name = fontMetrics().elidedText(visible(toQString(folder)), Qt::ElideMiddle,
                                                  50 * fontMetrics().averageCharWidth());
    m_text->setText(folder.empty() ? Tr::tr("Save beside the originals") : Tr::tr("Save in %1").arg(name));
    m_reset->setVisible(!folder.empty());
}

} // namespace coprime::ui
