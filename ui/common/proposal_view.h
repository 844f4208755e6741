#pragma once

#include "core/scene/changes.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;

namespace luxbench {

class ChangeTable;
class Suggestion;

/// A sentence with Apply, the proposal's notes, and its before-and-after table. Applying is one undo step.
/// Tests find the sentence and its button by `name`, and the table by `name` + " changes".
class ProposalView : public QWidget {
    Q_OBJECT

public:
    /// Horizontal puts the words beside the table, and needs 750 px; vertical puts them above it.
    ProposalView(Document& document, const QString& name, Qt::Orientation orientation = Qt::Vertical);

    /// `base` is the snapshot that the proposal was made from, if not the current one. Apply works only while
    /// that is the open scene, so that no later edit is lost.
    void offer(const QString& undoLabel, const QString& sentence, Proposal proposal,
               std::shared_ptr<const Scene> base = {});
    /// The same with rows that the caller has made, off the window's thread or with more in them.
    void offer(const QString& undoLabel, const QString& sentence, Proposal proposal,
               std::vector<Change> changes, std::shared_ptr<const Scene> base);
    /// Words and rows with nothing to apply.
    void explain(const QString& sentence, const Messages& notes = {}, std::vector<Change> changes = {});
    /// Changes the sentence, and keeps the rows and notes of what was just applied.
    void showApplied(const QString& sentence);

Q_SIGNALS:
    void applied();

private:
    void showSentence();
    void apply();
    [[nodiscard]] bool canApply() const;

    Document& document_;
    Suggestion* suggestion_;
    QLabel* notes_;
    QWidget* notesArea_;
    ChangeTable* table_;
    bool hidesEmptyNotes_;
    QString undoLabel_;
    QString sentence_;
    std::shared_ptr<const Scene> base_;
    std::optional<Proposal> proposal_;
};

} // namespace luxbench
