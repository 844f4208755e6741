#include "ui/convert/equivalents_view.h"

#include "core/advice/readouts/light_notes.h"
#include "core/advice/readouts/other_tools.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace luxbench {

EquivalentsView::EquivalentsView()
    : tool_(new Segments({"Unreal", "Blender", "Unity", "Godot"})), answer_(makeParagraph()),
      smallPrint_(makeFootnote())
{
    tool_->setAccessibleName(tr("Tool"));
    tool_->setToolTip(plainToolTip(tr("The same light in another tool, and what is lost on the way.")));
    setLayout(column({tool_, answer_, smallPrint_, Stretch()}, 6));
    connect(tool_, &Segments::chosen, this, &EquivalentsView::showChosen);
}

void EquivalentsView::showLight(const Actor& actor, const ProjectSettings& project)
{
    actor_ = actor;
    project_ = project;
    showChosen();
}

void EquivalentsView::showChosen()
{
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
