#include "ui/widgets/key_size_chooser.h"

#include "rsa/generate.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QToolButton>

namespace coprime::ui {

KeySizeChooser::KeySizeChooser() : m_sizes(comboBox("keySize", Tr::tr("Key size"), {}))
{
    for (const unsigned size : rsa::keySizes) {
        const QString text =
            size == rsa::defaultKeyBits ? Tr::tr("RSA, %1 bits (recommended)") : Tr::tr("RSA, %1 bits");
        m_sizes->addItem(text.arg(size), size);
    }
    m_sizes->setCurrentIndex(m_sizes->findData(rsa::defaultKeyBits));

    auto *advanced = named(new QToolButton, "advanced", Tr::tr("Advanced"));
    advanced->setText(Tr::tr("Ad&vanced"));
    advanced->setIcon(icon("down"));
    advanced->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    advanced->setAutoRaise(true);
    advanced->setCheckable(true);
    advanced->setMinimumHeight(m_sizes->minimumHeight());
    setLayout(row({advanced, m_sizes, stretch}));
    m_sizes->hide();
    connect(advanced, &QToolButton::toggled, m_sizes, &QWidget::setVisible);
}

unsigned KeySizeChooser::bits() const
{
    return m_sizes->currentData().toUInt();
}

} // namespace coprime::ui
