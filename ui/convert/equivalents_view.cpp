#include "ui/convert/equivalents_view.h"

#include "core/advice/readouts/light_notes.h"
#include "core/advice/readouts/other_units.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/number_field.h"

namespace luxbench {

EquivalentsView::EquivalentsView()
    : tool_(new Segments({"Unreal", "Blender", "Unity", "Godot"})),
      figure_(new NumberField(tr("Figure in that tool"), {}, {0.0, 1e12})),
      unit_(new Chooser(tr("Unit in that tool"))), figureRow_(boxed(row({{figure_, 1}, {unit_, 1}}))),
      answer_(makeParagraph()), smallPrint_(makeFootnote())
{
    tool_->setAccessibleName(tr("Tool"));
    tool_->setToolTip(plainToolTip(tr("The same light in another tool, and what is lost on the way.")));
    figure_->setToolTip(
        plainToolTip(tr("Type the light's number in that tool, and read Unreal's on the left.")));
    figure_->setDigits(5);
    setLayout(column({tool_, figureRow_, answer_, smallPrint_, Stretch()}, 6));
    connect(tool_, &Segments::chosen, this, &EquivalentsView::showChosen);
    connect(unit_, &Chooser::activated, this, &EquivalentsView::showFigures);
    connect(figure_, &NumberField::edited, this, &EquivalentsView::takeFigure);
}

void EquivalentsView::showFigures()
{
    const std::vector<OtherFigure> figures =
        tool_->current() == 0
            ? std::vector<OtherFigure>()
            : figuresIn(static_cast<OtherTool>(tool_->current() - 1), actor_, *project_.engine);
    figureRow_->setHidden(figures.empty());
    QList<std::pair<QString, int>> units;
    int chosen = 0;
    for (const OtherFigure& figure : figures) {
        units.emplace_back(translated(figure.unit), static_cast<int>(units.size()));
        chosen = units.back().first == unit_->currentText() ? units.back().second : chosen;
    }
    unit_->showItems(units, chosen);
    if (!figures.empty()) {
        figure_->showValue(figures[static_cast<std::size_t>(chosen)].value);
    }
}

void EquivalentsView::takeFigure(double value)
{
    const auto tool = static_cast<OtherTool>(tool_->current() - 1);
    const OtherFigure figure = figuresIn(tool, actor_, *project_.engine).at(unit_->currentData().toUInt());
    if (const Result<Light> light = withOtherFigure(actor_, tool, figure.key, value, *project_.engine)) {
        Q_EMIT edited(*light);
    }
}

void EquivalentsView::showLight(const Actor& actor, const ProjectSettings& project)
{
    actor_ = actor;
    project_ = project;
    showChosen();
}

void EquivalentsView::showChosen()
{
    showFigures();
    if (tool_->current() == 0) {
        IntensityReadout readout = readoutOf(actor_, project_, nullptr);
        for (const LightNote& note : notesOn(actor_, *project_.engine)) {
            readout.emission.push_back(note.sentence);
        }
        answer_->setText(translated(readout.emission).join('\n'));
        smallPrint_->setText(translated(readout.traps).join("\n\n"));
        return;
    }
    const Equivalent other =
        equivalentsElsewhere(actor_, *project_.engine).at(static_cast<std::size_t>(tool_->current() - 1));
    answer_->setText(tr("%1: %2").arg(toQString(other.name), translated(other.headline)));
    QStringList lines = translated(other.settings);
    if (!other.losses.empty()) {
        lines << tr("Lost: %1").arg(translated(other.losses).join(' '));
    }
    smallPrint_->setText(lines.join('\n'));
}

} // namespace luxbench
