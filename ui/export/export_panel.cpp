#include "ui/export/export_panel.h"

#include "ui/export/clipboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace luxbench {

ExportPanel::ExportPanel(Document& document)
    : DocumentPanel(document), scope_(new Segments({tr("Whole scene"), tr("Selection")})),
      preview_(new QPlainTextEdit), summary_(makeParagraph()), notes_(makeParagraph(Tone::Accent)),
      copy_(makeButton(tr("Copy this text")))
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(11);
    preview_->setFont(font);
    preview_->setReadOnly(true);
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview_->setAccessibleName(tr("T3D preview"));
    QLabel* caveat = makeFootnote();
    caveat->setText(tr("The text follows real editor output, but has not been tried in a running editor. "
                       "A paste adds new actors; it does not update existing ones."));
    QWidget* side =
        scrolling(boxed(column({row({{scope_, 1}, copy_}, 10), summary_, notes_, caveat, Stretch()}, 8)));
    side->setFixedWidth(320);
    setLayout(row({{preview_, 1}, side}, 12, panelMargins));

    connect(scope_, &Segments::chosen, this, &ExportPanel::refresh);
    connect(copy_, &QPushButton::clicked, this,
            [this, &document] { copyForUnreal(document, static_cast<ExportScope>(scope_->current())); });
}

void ExportPanel::refresh()
{
    // It is redone on every move of a drag, so a large scene shows only its start.
    constexpr std::size_t mostPreviewed = 50;
    ActorIds ids = static_cast<ExportScope>(scope_->current()) == ExportScope::Scene ? scene().ids()
                                                                                     : document().selection();
    const QString contents = describeActors(scene(), ids);
    const bool isCutShort = ids.size() > mostPreviewed;
    ids.resize(std::min(ids.size(), mostPreviewed));
    const T3dExport exported = writeT3d(scene(), ids);

    if (const QString text = toQString(exported.text); text != preview_->toPlainText()) {
        const int position = preview_->verticalScrollBar()->value();
        preview_->setPlainText(text);
        preview_->verticalScrollBar()->setValue(position);
    }
    const QString engine = toQString(scene().engine().name);
    summary_->setText(isCutShort
                          ? tr("%1 for Unreal %2. The preview shows the first %3; the copy has them all.")
                                .arg(contents, engine)
                                .arg(mostPreviewed)
                          : tr("%1 for Unreal %2.").arg(describeActors(scene(), exported.written), engine));
    showText(notes_, translated(exported.notes).join('\n'));
    copy_->setEnabled(isCutShort || !exported.written.empty());
}

} // namespace luxbench
