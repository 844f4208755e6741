#include "ui/solve/datasheet_page.h"

#include "core/advice/real_world/datasheet.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QFormLayout>

namespace luxbench {

DatasheetPage::DatasheetPage(Document& document)
    : SolvePage(document, tr("Match a datasheet")),
      shape_(makeSegments({tr("Bulb"), tr("Spot"), tr("Panel"), tr("Tube")})),
      measure_(makeChooser(tr("Datasheet unit"))),
      beam_(makeField(tr("Beam angle"), "°", {0.1, 180.0}, beamDegrees_)),
      field_(makeField(tr("Field angle"), "°", {0.0, 180.0}, fieldDegrees_)),
      size_(boxed(row({makeField(tr("Panel width"), "cm", {1.0, 1e6}, widthCm_),
                       makeField(tr("Panel height"), "cm", {1.0, 1e6}, heightCm_)}))),
      length_(makeField(tr("Tube length"), "cm", {0.0, 1e6}, lengthCm_)),
      destination_(makeChooser(tr("Datasheet goes to")))
{
    shape_->setCurrent(static_cast<int>(LampShape::Spot));
    addRow({}, shape_, tr("The kind of lamp."));
    addRow(tr("Output"),
           boxed(row({{makeField(tr("Datasheet output"), {}, {1e-6, 1e12}, brightness_), 1}, {measure_, 1}})),
           tr("The brightness, as the datasheet gives it."));
    addRow(tr("Beam angle"), beam_, tr("The whole width at half the peak, as datasheets give it."));
    addRow(tr("Field angle"), field_, tr("The whole width at a tenth of the peak. 0 if the sheet has none."));
    addRow(tr("Size"), size_, tr("The width and the height of the part that glows."));
    addRow(tr("Length"), length_, tr("The length of the part that glows."));
    addRow(tr("Apply to"), destination_, tr("Selected lights of this kind can take the numbers."));
}

void DatasheetPage::refresh()
{
    Datasheet sheet{.shape = static_cast<LampShape>(shape_->current())};
    QList<std::pair<QString, int>> measures{{tr("lumens"), 0}, {tr("peak cd"), 1}};
    if (sheet.shape == LampShape::Panel) {
        measures.emplaceBack(tr("nits"), 2);
        sheet.width = Centimetres(widthCm_);
        sheet.height = Centimetres(heightCm_);
    } else if (sheet.shape == LampShape::Spot) {
        sheet.beamAngle = Degrees(beamDegrees_);
        sheet.fieldAngle = fieldDegrees_ > 0.0 ? std::optional(Degrees(fieldDegrees_)) : std::nullopt;
    } else if (sheet.shape == LampShape::Tube) {
        sheet.length = Centimetres(lengthCm_);
    }
    measure_->showItems(
        measures, measure_->currentData().toInt() < measures.size() ? measure_->currentData().toInt() : 0);
    switch (static_cast<Measure>(measure_->currentData().toInt())) {
    case Measure::Lumens:
        sheet.flux = Lumens(brightness_);
        break;
    case Measure::Candelas:
        sheet.peak = Candelas(brightness_);
        break;
    case Measure::Nits:
        sheet.luminance = Nits(brightness_);
        break;
    }
    form().setRowVisible(beam_, sheet.shape == LampShape::Spot);
    form().setRowVisible(field_, sheet.shape == LampShape::Spot);
    form().setRowVisible(size_, sheet.shape == LampShape::Panel);
    form().setRowVisible(length_, sheet.shape == LampShape::Tube);
    if (!sheet.fieldAngle) {
        field_->showPlaceholder(tr("not given"));
    }

    QList<std::pair<QString, int>> destinations{{tr("A new light"), 0}};
    if (std::ranges::any_of(selectedLights(), [&](ActorId id) {
            return scene().find(id)->light()->kind == lightKindOf(sheet.shape);
        })) {
        destinations.emplaceBack(tr("The selection"), 1);
    }
    destination_->showItems(destinations, destinations.size() > 1 ? destination_->currentData().toInt() : 0);
    propose([sheet, lights = destination_->currentData().toInt() == 1 ? selectedLights() : ActorIds()](
                const Scene& scene, const SolveOptions&) {
        return shown(proposeFromDatasheet(scene, sheet, lights));
    });
}

} // namespace luxbench
