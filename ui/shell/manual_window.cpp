#include "ui/shell/manual_window.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace luxbench {
namespace {

constexpr int pageWidth = 820;
/// A picture in a list is indented.
constexpr int pictureWidth = pageWidth - 40;

QUrl urlOfPage(const QString& page)
{
    return QUrl("qrc:/manual/" + page);
}

/// Lets a link name the heading as it does on GitHub: "page.md#sun-and-sky".
void anchorHeading(const QTextBlock& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

/// Qt's Markdown comes with no spacing or anchors, heavy table borders, and pictures at their full size.
class PageBrowser : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        QImage picture = QImage::fromData(resource.toByteArray());
        const int width = std::min(picture.width(), qRound(pictureWidth * devicePixelRatioF()));
        picture = picture.scaledToWidth(width, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() == nullptr && !format.nonBreakableLines() &&
                !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setTopMargin(format.headingLevel() > 1 ? 18.0 : 4.0);
                format.setBottomMargin(block.textList() != nullptr ? 2.0 : 8.0);
                cursor.setBlockFormat(format);
            }
            if (format.headingLevel() > 0) {
                anchorHeading(block);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme::line);
                format.setCellPadding(5.0);
                format.setBottomMargin(10.0);
                table->setFormat(format);
            }
        }
        scrollToAnchor(name.fragment());
    }
};

} // namespace

void ManualWindow::open(QWidget& owner, const QString& page)
{
    auto* window = owner.findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(owner);
    window->page_->setSource(urlOfPage(page));
    window->show();
    window->raise();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget& owner) : QWidget(&owner, Qt::Window), page_(new PageBrowser)
{
    setWindowTitle(tr("Luxbench manual"));
    page_->setAccessibleName(tr("Manual page"));
    page_->setOpenExternalLinks(true);
    page_->setFrameShape(QFrame::NoFrame);
    page_->document()->setDocumentMargin(18.0);
    QFont font = page_->font();
    font.setPixelSize(14);
    page_->setFont(font);

    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setFrameShape(QFrame::NoFrame);
    contents->setSpacing(2);
    contents->setFixedWidth(210);
    QFile index(":/manual/index.md");
    const QString text = index.open(QIODevice::ReadOnly) ? QString::fromUtf8(index.readAll()) : QString();
    QList<QUrl> pages{urlOfPage("index.md")};
    contents->addItem(tr("Contents"));
    for (const QRegularExpressionMatch& link :
         QRegularExpression(R"(\[([^\]]+)\]\(([\w-]+\.md)\))").globalMatch(text)) {
        contents->addItem(link.captured(1));
        pages << urlOfPage(link.captured(2));
    }

    setLayout(row({contents, {page_, 1}}, 4));
    resize(contents->width() + pageWidth + 60, 700);
    connect(contents, &QListWidget::currentRowChanged, this, [this, pages](int chosen) {
        if (chosen >= 0 && page_->source().path() != pages.at(chosen).path()) {
            page_->setSource(pages.at(chosen));
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, contents, [contents, pages](const QUrl& source) {
        contents->setCurrentRow(static_cast<int>(pages.indexOf(source.adjusted(QUrl::RemoveFragment))));
    });
}

} // namespace luxbench
