#include "ui/common/proposal_view.h"

#include "ui/widgets/change_table.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace luxbench {

ProposalView::ProposalView(Document& document, const QString& name, Qt::Orientation orientation)
    : document_(document), suggestion_(new Suggestion(name)), notes_(makeParagraph(Tone::Accent)),
      notesArea_(scrolling(boxed(column({notes_, Stretch()}, 0)))),
      table_(new ChangeTable(name + " changes")), hidesEmptyNotes_(orientation == Qt::Vertical)
{
    notes_->setObjectName(name + " notes");
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notesArea_->setMinimumHeight(20);
    if (orientation == Qt::Vertical) {
        notesArea_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        setLayout(column({suggestion_, {table_, 2}, {notesArea_, 1}}, 6));
    } else {
        QWidget* words = boxed(column({suggestion_, {notesArea_, 1}}, 6));
        words->setMinimumWidth(300);
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setLayout(row({{table_, 5}, {words, 4}}, 12));
    }
    connect(suggestion_, &Suggestion::applied, this, &ProposalView::apply);
    connect(&document, &Document::changed, this, &ProposalView::showSentence);
    connect(table_, &ChangeTable::actorChosen, this, [&document](ActorId actor) {
        if (document.scene().find(actor) != nullptr) {
            document.select({actor});
        }
    });
    explain({});
}

void ProposalView::offer(const QString& undoLabel, const QString& sentence, Proposal proposal,
                         std::shared_ptr<const Scene> base)
{
    if (!base) {
        base = document_.snapshot();
    }
    std::vector<Change> changes = changesBetween(*base, proposal.scene);
    offer(undoLabel, sentence, std::move(proposal), std::move(changes), std::move(base));
}

void ProposalView::offer(const QString& undoLabel, const QString& sentence, Proposal proposal,
                         std::vector<Change> changes, std::shared_ptr<const Scene> base)
{
    explain(sentence, proposal.notes, std::move(changes));
    undoLabel_ = undoLabel;
    base_ = std::move(base);
    if (proposal.scene != *base_) {
        proposal_ = std::move(proposal);
    }
    showSentence();
}

void ProposalView::explain(const QString& sentence, const Messages& notes, std::vector<Change> changes)
{
    proposal_.reset();
    base_.reset();
    sentence_ = sentence;
    notes_->setText(translated(notes).join('\n'));
    notesArea_->setHidden(hidesEmptyNotes_ && notes.empty());
    table_->showChanges(std::move(changes));
    showSentence();
}

void ProposalView::showApplied(const QString& sentence)
{
    sentence_ = sentence;
    showSentence();
}

bool ProposalView::canApply() const
{
    return proposal_ && base_ == document_.snapshot();
}

void ProposalView::showSentence()
{
    suggestion_->offer(sentence_, canApply());
    // Left to themselves, the nested layouts take a frame each to make room for a longer sentence.
    suggestion_->layout()->activate();
    suggestion_->parentWidget()->layout()->activate();
}

void ProposalView::apply()
{
    if (!proposal_ || !canApply()) {
        return;
    }
    // The edit makes the owner offer something else, so nothing of this proposal may be read after it.
    const Proposal proposal = *proposal_;
    const Notice notice{tr("Applied: %1. One undo takes it back.").arg(undoLabel_),
                        translated(proposal.notes)};
    document_.edit(QString(undoLabel_), [&proposal](Scene& scene) { scene = proposal.scene; });
    if (!notice.details.isEmpty()) {
        document_.notify(notice);
    }
    Q_EMIT applied();
}

} // namespace luxbench
