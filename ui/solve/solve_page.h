#pragma once

#include "core/advice/answer.h"
#include "core/solver/solve.h"
#include "ui/document/document_panel.h"
#include "ui/document/job.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

class QFormLayout;

namespace luxbench {

class ProposalView;

/// A few fields, and beside them the proposal that they lead to, worked out off the window's thread.
class SolvePage : public DocumentPanel {
    Q_OBJECT

public:
    /// `name` names the proposal and its undo step.
    SolvePage(Document& document, const QString& name, int formWidth = 270);

protected:
    /// What a solver hands back. `show` runs on the window's thread, for anything beside the proposal.
    struct Shown {
        Answer answer;
        std::function<void()> show;
    };
    /// It runs on another thread, and so must own what it reads.
    using Solver = std::function<Result<Shown>(const Scene&, const SolveOptions&)>;

    template <class SomeAnswer>
    static Result<Shown> shown(Result<SomeAnswer> answer)
    {
        return std::move(answer).map([](SomeAnswer&& made) { return Shown{std::move(made)}; });
    }

    void propose(Solver solver);
    /// The same, unless this scene has just been asked the same `question`: a click that only selects
    /// something should not solve again.
    void proposeOnce(std::vector<double> question, const ActorIds& lights, Solver solver);
    /// In place of a proposal.
    void explain(const QString& sentence);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    /// Between the fields and the proposal.
    void addBeside(QWidget* widget, int share);
    /// Each of these refreshes the page when the artist changes it.
    NumberField* makeField(const QString& name, const QString& unit, Range range,
                           std::function<void(double)> take);
    NumberField* makeField(const QString& name, const QString& unit, Range range, double& value);
    Segments* makeSegments(const QStringList& labels);
    Chooser* makeChooser(const QString& name);

    /// Lists the actors that `isWanted`, after `first` under id 0 if it is given. Returns the one chosen:
    /// as before if that is still there, and otherwise `preferred` or the top one.
    ActorId showActors(Chooser& chooser, const std::function<bool(const Actor&)>& isWanted,
                       const QString& first = {}, ActorId preferred = 0) const;
    [[nodiscard]] ActorIds selectedLights() const;

    /// A labelled row of the form. `help` is the tooltip of the label and of all that is in the row.
    void addRow(const QString& label, QWidget* control, const QString& help);

    void hideEvent(QHideEvent* event) override;

private:
    QString name_;
    QFormLayout* form_;
    ProposalView* view_;
    std::shared_ptr<const Scene> askedOf_;
    std::vector<double> question_;
    Job job_;
};

/// An error as a sentence of its own.
QString sentenceOf(const Error& error);

} // namespace luxbench
