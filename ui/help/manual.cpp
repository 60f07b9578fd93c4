#include "ui/help/manual.h"

#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDir>
#include <QImage>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

namespace coprime::ui {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    /// Markdown gives a picture no size, and a screenshot is wider than the page.
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        constexpr int pictureWidth = 680;
        QImage image = QImage::fromData(content.toByteArray());
        image = image.scaledToWidth(qRound(std::min(image.width(), pictureWidth) * devicePixelRatio()),
                                    Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

protected:
    /// Qt sets Markdown tightly, and no style sheet reaches it.
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->firstBlock().next(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(largeGap);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setCellPadding(4);
                format.setTopMargin(smallGap);
                table->setFormat(format);
            }
        }
    }
};

/// A row for each page, under its title.
QListWidget *contentsFor(QTextBrowser *page)
{
    auto *contents = named(new QListWidget, "contents", Tr::tr("Contents"));
    for (const QFileInfo &info : QDir(":/docs").entryInfoList({"*.md"})) {
        QFile file(info.filePath());
        if (file.open(QIODevice::ReadOnly))
            (new QListWidgetItem(file.readLine().mid(1).trimmed(), contents))
                ->setData(Qt::UserRole, QUrl("qrc" + info.filePath()));
    }
    contents->sortItems();
    contents->setSpacing(2);
    contents->setFixedWidth(contents->sizeHintForColumn(0) + largeGap);
    QObject::connect(contents, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem *item) {
        page->setSource(item->data(Qt::UserRole).toUrl());
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents, [contents, page] {
        const QSignalBlocker quiet(contents);
        for (int row = 0; row < contents->count(); ++row) {
            if (contents->item(row)->data(Qt::UserRole).toUrl().fileName() == page->source().fileName())
                contents->setCurrentRow(row);
        }
    });
    return contents;
}

QDialog *makeManual(QWidget *parent)
{
    auto *window = named(new QDialog(parent), "manual", Tr::tr("Manual"));
    window->setWindowTitle(Tr::tr("Coprime Manual"));
    auto *page = named(new ManualBrowser, "page", Tr::tr("Page"));
    page->document()->setDocumentMargin(largeGap);
    page->setOpenExternalLinks(true);
    window->setLayout(row({contentsFor(page), {page, 1}}));
    window->layout()->setContentsMargins(smallGap, smallGap, smallGap, smallGap);
    window->resize(1000, 640);
    page->setSource(QUrl("qrc:/docs/first-exchange.md"));
    return window;
}

} // namespace

void showManual(QWidget *parent)
{
    auto *window = parent->findChild<QDialog *>("manual");
    if (!window)
        window = makeManual(parent);
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace coprime::ui
