#include "ui/solve/solve_page.h"

#include "ui/common/proposal_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QFormLayout>

namespace luxbench {

SolvePage::SolvePage(Document& document, const QString& name, int formWidth)
    : DocumentPanel(document), name_(name), form_(new QFormLayout), view_(new ProposalView(document, name)),
      job_(this)
{
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QWidget* fields = scrolling(boxed(form_));
    fields->setFixedWidth(formWidth);
    setLayout(row({fields, {view_, 2}}, 14));
    job_.showWhenSlow(tr("Solving"), [this] { explain(tr("Stopped. Change a value to start again.")); });
}

void SolvePage::propose(Solver solver)
{
    // After an edit of the scene, the old answer may stand until the new one comes.
    if (askedOf_ == document().snapshot()) {
        view_->explain(tr("Working it out…"));
    }
    askedOf_ = document().snapshot();
    job_.start([this, solver = std::move(solver), base = askedOf_](const std::stop_token& stop,
                                                                   const Job::Post& post) {
        Result<Shown> made = solver(*base, {.stop = stop});
        if (!made) {
            post([this, error = made.error()] { view_->explain(sentenceOf(error)); });
            return;
        }
        ChangeSet changes(*base, made->answer.proposal.scene);
        post([this, changes = std::move(changes), result = std::move(*made)] {
            view_->offer(name_, translated(result.answer.sentence), changes, result.answer.proposal.notes);
            if (result.show) {
                result.show();
            }
        });
    });
}

void SolvePage::proposeOnce(std::vector<double> question, const ActorIds& lights, Solver solver)
{
    question.insert(question.end(), lights.begin(), lights.end());
    if (askedOf_ != document().snapshot() || question != question_) {
        question_ = std::move(question);
        propose(std::move(solver));
    }
}

void SolvePage::explain(const QString& sentence)
{
    question_.clear();
    job_.cancel();
    view_->explain(sentence);
}

void SolvePage::addRow(const QString& label, QWidget* control, const QString& help)
{
    control->setToolTip(plainToolTip(help));
    if (label.isEmpty()) {
        form_->addRow(control);
    } else {
        form_->addRow(label, control);
        form_->labelForField(control)->setToolTip(control->toolTip());
    }
}

void SolvePage::addBeside(QWidget* widget, int share)
{
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, widget, share);
}

NumberField* SolvePage::makeField(const QString& name, const QString& unit, Range range,
                                  std::function<void(double)> take)
{
    auto* field = new NumberField(name, unit, range);
    connect(field, &NumberField::edited, this, [this, field, take = std::move(take)](double value) {
        take(value);
        field->showValue(value);
        refresh();
    });
    return field;
}

NumberField* SolvePage::makeField(const QString& name, const QString& unit, Range range, double& value)
{
    NumberField* field = makeField(name, unit, range, [&value](double typed) { value = typed; });
    field->showValue(value);
    return field;
}

Segments* SolvePage::makeSegments(const QStringList& labels)
{
    auto* segments = new Segments(labels);
    connect(segments, &Segments::chosen, this, [this] { refresh(); });
    return segments;
}

Chooser* SolvePage::makeChooser(const QString& name)
{
    auto* chooser = new Chooser(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chooser, &QComboBox::activated, this, [this] { refresh(); });
    return chooser;
}

ActorId SolvePage::showActors(Chooser& chooser, const std::function<bool(const Actor&)>& isWanted,
                              const QString& first, ActorId preferred) const
{
    QList<std::pair<QString, int>> items;
    if (!first.isEmpty()) {
        items.emplaceBack(first, 0);
    }
    for (const Actor& actor : scene().actors) {
        if (isWanted(actor)) {
            items.emplaceBack(toQString(actor.label), static_cast<int>(actor.id));
        }
    }
    const bool isKept = items.contains(std::pair(chooser.currentText(), chooser.currentData().toInt())) &&
                        (chooser.currentData().toInt() != 0 || chooser.count() > 1);
    const int fallback =
        preferred != 0 || items.isEmpty() ? static_cast<int>(preferred) : items.front().second;
    chooser.showItems(items, isKept ? chooser.currentData().toInt() : fallback);
    return chooser.currentData().toUInt();
}

ActorIds SolvePage::selectedLights() const
{
    ActorIds lights = document().selection();
    std::erase_if(lights, [this](ActorId id) { return scene().find(id)->light() == nullptr; });
    return lights;
}

void SolvePage::hideEvent(QHideEvent*)
{
    question_.clear();
    job_.cancel();
}

QString sentenceOf(const Error& error)
{
    return SolvePage::tr("Cannot do that: %1.").arg(translated(error.message()));
}

} // namespace luxbench
